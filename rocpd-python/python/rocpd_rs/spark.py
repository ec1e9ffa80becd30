"""A table of many ranks as a Spark DataFrame, which the workers read in place."""

import importlib
import os
from collections.abc import Iterable, Iterator
from typing import Any

from ._options import Names, Paths
from ._profile import Profile


def read(
    session: Any,
    paths: Paths,
    name: str,
    columns: Names | None = None,
    *,
    strict: bool = False,
    kernel_rename: bool = False,
    skip_unreadable: bool = False,
) -> Any:
    """The rows of `rocpd_rs.open(paths).table(name, columns)`, with a task for each rank.

    Every worker needs this package and pyarrow, and must see the files under the same paths.
    """
    pyarrow = importlib.import_module("pyarrow")
    types = importlib.import_module("pyspark.sql.pandas.types")
    with Profile(paths, strict=strict, skip_unreadable=skip_unreadable) as profile:
        table = profile.table(name, columns)
        groups = [[os.path.abspath(path) for path in group] for group in profile.groups()]
    titles, schema = table.columns, types.from_arrow_schema(pyarrow.schema(table))

    def read_groups(batches: Iterable[Any]) -> Iterator[Any]:
        for batch in batches:
            for number in batch.column(0).to_pylist():
                own = Profile(groups[number], strict=strict, kernel_rename=kernel_rename)
                yield from pyarrow.RecordBatchReader.from_stream(own.table(name, titles))

    numbers = session.range(len(groups), numPartitions=max(1, len(groups)))
    return numbers.mapInArrow(read_groups, schema)
