"""Prints some columns of a folder of Parquet files: their types, and then each row."""

import sys

import pyarrow.parquet

table = pyarrow.parquet.read_table(sys.argv[1], columns=sys.argv[2:])
print(*table.schema.types, sep="|")
for row in sorted("|".join(map(str, row.values())) for row in table.to_pylist()):
    print(row)
