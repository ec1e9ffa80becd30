"""Reads, analyses and writes rocpd GPU profiles, and other profilers' traces.

import rocpd_rs

profile = rocpd_rs.open("run.db")
print(profile.summary())
frame = profile.table("kernel_dispatches").to_pandas()
"""

import atexit
import os

from . import _native, records, spark
from ._native import Handle, __version__
from ._notices import Notice
from ._profile import Profile, analyze, compare, convert, open, query, summary
from ._report import Report
from ._table import Table
from ._writer import Writer, Written

__all__ = [
    "SCHEMA_VERSIONS",
    "TABLES",
    "Handle",
    "Notice",
    "Profile",
    "Report",
    "Table",
    "Writer",
    "Written",
    "__version__",
    "analyze",
    "compare",
    "convert",
    "open",
    "query",
    "records",
    "spark",
    "summary",
]

SCHEMA_VERSIONS: tuple[str, ...] = tuple(_native.SCHEMA_VERSIONS)
"""Every version that can be written, oldest first."""

TABLES: tuple[str, ...] = tuple(_native.TABLES)
"""The names that `Profile.table` takes."""


def _remove_temporary_files(owner: int) -> None:
    """Python need not free a profile at its exit. A forked child leaves its parent's files."""
    if os.getpid() == owner:
        _native.remove_temporary_files()


atexit.register(_remove_temporary_files, os.getpid())
