"""Reads a profile's dispatches into pandas, and prints the seconds, the columns and a checksum.

Usage: read_pandas.py PATH rocpd_rs|read_sql all|few
"""

import sqlite3
import sys
import time

import pandas
import pyarrow  # noqa: F401 (both ways load it, which is not part of the time)
import rocpd_rs

path, way, few = sys.argv[1], sys.argv[2], sys.argv[3] == "few"
began = time.perf_counter()
if way == "rocpd_rs":
    titles = ["name", "start_ns", "end_ns", "duration_ns"] if few else None
    frame = rocpd_rs.open(path).table("kernel_dispatches", titles).to_pandas()
else:
    chosen = 'name, start, "end", duration' if few else "*"
    frame = pandas.read_sql(f"SELECT {chosen} FROM kernels", sqlite3.connect(path))
print(time.perf_counter() - began)
print(len(frame.columns))
durations = frame["duration_ns" if way == "rocpd_rs" else "duration"]
print(len(frame), durations.sum(), frame["name"].nunique())
