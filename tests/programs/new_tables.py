"""Prints what new_tables.c has written, and a record of a new kind that Python writes."""

import rocpd_rs

with rocpd_rs.Writer("tick.db", "3.50.0") as writer:
    writer.write(rocpd_rs.records.Tick(timestamp=3, beat=4))

profile = rocpd_rs.open(["3.50.0", "50.0.0", "tick.db"])
for name, column in [("pc_sample", "code_object_offset"), ("page_fault", "address"), ("tick", "beat")]:
    print(*profile.table(name, ["start_ns", column]).to_arrow().to_pylist())
