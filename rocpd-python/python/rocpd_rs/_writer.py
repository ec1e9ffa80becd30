"""Writes a profile from records or from Arrow tables."""

import os
from types import TracebackType
from typing import TYPE_CHECKING, Protocol, TypedDict, TypeVar

from . import _native

if TYPE_CHECKING:
    from typing_extensions import Self

Kind = TypeVar("Kind")


class ArrowStream(Protocol):
    """A table of pyarrow, pandas, Polars, DuckDB or any other library that exports Arrow."""

    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...


class Written(TypedDict):
    """What a file holds, and how many values of each field were left out or made up."""

    schema: str
    records: int
    dropped: dict[str, int]
    invented: dict[str, int]


class Writer:
    """Creates a profile, which is valid whenever it is read.

    `schema` is one of `SCHEMA_VERSIONS` or "latest". The default is the one that all of AMD's
    readers open. A `lossy` writer leaves out and counts what that version cannot hold, where
    another refuses the record. `locking=False` is for file systems that have no locks.

    A `with` block finishes the file. After an exception it only closes it.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        schema: str | None = None,
        *,
        guid: str | None = None,
        overwrite: bool = False,
        lossy: bool = False,
        locking: bool = True,
    ) -> None:
        self.path = os.fspath(path)
        self._native = _native.Writer(self.path, schema, guid, overwrite, lossy, locking)

    def write(self, record: Kind) -> _native.Handle[Kind]:
        """Stores one of `rocpd_rs.records`, whole or not at all, and gives its handle."""
        return self._native.write(record)

    def write_table(self, kind: type, table: ArrowStream, /, **constants: object) -> list[int]:
        """Stores each row as a record of the class `kind`, and gives their ids.

        A column has the name of a field, or is a path such as `a.b` into a struct that a field
        holds. In place of handles it has their ids. `constants` are the fields that are the same
        in all rows.

        Some thousand rows at a time are written whole or not at all. An exception has the ids of
        those that were written before it, as its attribute `written`.
        """
        ids: list[int] = []
        try:
            self._native.write_table(kind, table, constants, ids)
        except BaseException as error:
            vars(error)["written"] = ids
            raise
        return ids

    def set_tag(self, tag: str, value: str) -> None:
        """Sets a tag of the profile's metadata."""
        self._native.set_tag(tag, value)

    def set_rank(self, rank: int) -> None:
        """Records the process's rank in its job."""
        self._native.set_rank(rank)

    def flush(self) -> None:
        """Commits everything so far."""
        self._native.flush()

    def finish(self) -> Written:
        """Commits, builds the indexes, marks the profile finished, and closes it."""
        return self._native.finish()

    def close(self) -> None:
        """Commits what it can, and leaves the profile marked unfinished."""
        self._native.close()

    def __enter__(self) -> "Self":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        try:
            if error is None and not self._native.is_closed():
                self._native.finish()
        finally:
            self.close()

    def __repr__(self) -> str:
        state = "closed" if self._native.is_closed() else "open"
        return f"<rocpd_rs.Writer {self.path!r}, {state}>"
