"""Opens profiles, and reports on them."""

import numbers
import os
import pathlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._display import html_table
from ._report import Report
from ._table import ROWS_SHOWN, Table
from ._writer import Written

if TYPE_CHECKING:
    from typing_extensions import Self

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Paths = Path | Iterable[Path]
Moment = int | str
"""Nanoseconds, a percentage such as "25%", or the name of a marker."""
Ranks = int | Iterable[int]


class Selection(NamedTuple):
    """Which records to take, as the compiled module wants it."""

    start: str | None
    end: str | None
    ranks: list[int] | None


def _moment(moment: Moment | None) -> str | None:
    if moment is None or isinstance(moment, str):
        return moment
    if not isinstance(moment, numbers.Integral):
        raise TypeError(f"a time is an int of nanoseconds or a str, not {type(moment).__name__}")
    return str(moment)


def _select(start: Moment | None, end: Moment | None, rank: Ranks | None) -> Selection:
    ranks = None if rank is None else list(rank) if isinstance(rank, Iterable) else [rank]
    if ranks is not None and not all(isinstance(it, numbers.Integral) and it >= 0 for it in ranks):
        raise ValueError(f"a rank is a whole number from 0, not {rank!r}")
    return Selection(_moment(start), _moment(end), ranks)


class Profile:
    """rocpd files, other profilers' traces, or folders of them. See `open`.

    Where a method takes `start` and `end`, it keeps the records that overlap that time. Each is
    nanoseconds, a percentage such as "25%", or the name of a marker. `rank` is one or several.
    """

    def __init__(self, paths: Paths, *, strict: bool = False, kernel_rename: bool = False) -> None:
        several = [paths] if isinstance(paths, str | bytes | os.PathLike) else paths
        self.paths = [os.fsdecode(path) for path in several]
        if not self.paths:
            raise ValueError("there is no input")
        self._opened: _native.Profile | None = _native.Profile(self.paths, strict, kernel_rename)
        self._native.give_notices()

    @property
    def _native(self) -> _native.Profile:
        if self._opened is None:
            raise ValueError("the profile is closed")
        return self._opened

    @property
    def notices(self) -> list[str]:
        """All that there was to say of the inputs so far. Each is also given once as a `Notice`."""
        return self._native.notices()

    def table(
        self,
        name: str,
        columns: str | Iterable[str] | None = None,
        *,
        start: Moment | None = None,
        end: Moment | None = None,
        rank: Ranks | None = None,
    ) -> Table:
        """One of `TABLES`, with the columns of the Parquet export, or with some of them."""
        titles = None if columns is None else [columns] if isinstance(columns, str) else [*columns]
        return Table(name, self._native.table(name, titles, _select(start, end, rank)))

    def summary(
        self,
        *,
        by_rank: bool = False,
        start: Moment | None = None,
        end: Moment | None = None,
        rank: Ranks | None = None,
    ) -> Report:
        """Where the time went, as `rocpd-rs summary` gives it."""
        return Report(*self._native.summary(by_rank, _select(start, end, rank)))

    def convert(
        self,
        output: Path,
        schema: str | None = None,
        *,
        overwrite: bool = False,
        redact: bool = False,
        start: Moment | None = None,
        end: Moment | None = None,
        rank: Ranks | None = None,
    ) -> Written:
        """Writes all as one rocpd file, by default of the newest version among the inputs."""
        selection = _select(start, end, rank)
        return self._native.convert(os.fsdecode(output), schema, overwrite, redact, selection)

    def groups(self) -> list[list[pathlib.Path]]:
        """The files, in groups that different machines can open. No rank is in two of them."""
        return self._native.groups()

    def close(self) -> None:
        """Lets go of the temporary files of traces. Its tables stay readable."""
        self._opened = None

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _overview(self) -> tuple[str, list[str], list[list[Any]]]:
        """A caption, and a line for each of the first few recordings."""
        rows = self.table("partitions").head(ROWS_SHOWN + 1)
        count = f"the first {ROWS_SHOWN}" if len(rows) > ROWS_SHOWN else len(rows)
        lines = [list(row.values()) for row in rows[:ROWS_SHOWN]]
        return f"{self!r}: {count} recordings", self.table("partitions").columns, lines

    def __repr__(self) -> str:
        more = f" and {len(self.paths) - 1} more" if len(self.paths) > 1 else ""
        return f"<rocpd_rs.Profile {self.paths[0]!r}{more}>"

    def _repr_html_(self) -> str | None:
        if self._opened is None:
            return None
        tables = html_table("", ["tables"], [[name] for name in _native.TABLES])
        return html_table(*self._overview()) + f"<details><summary>Tables</summary>{tables}</details>"


def open(paths: Paths, *, strict: bool = False, kernel_rename: bool = False) -> Profile:
    """Opens every input that the command takes. A trace is imported once, into a temporary file.

    With `strict`, it is an error if a profile is passed over, or anything is left out, made up or
    counted twice. With `kernel_rename`, a kernel goes by the range that launched it.
    """
    return Profile(paths, strict=strict, kernel_rename=kernel_rename)


def summary(paths: Paths, **options: Any) -> Report:
    """Short for `open(paths).summary(...)`."""
    return open(paths).summary(**options)


def convert(paths: Paths, output: Path, schema: str | None = None, **options: Any) -> Written:
    """Short for `open(paths).convert(...)`."""
    return open(paths).convert(output, schema, **options)
