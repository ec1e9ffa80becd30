"""Prints what Hatchet loads from a file: a line for each node and rank that has a value."""

import sys

import hatchet

path = sys.argv[1]
load = hatchet.GraphFrame
frame = load.from_caliperreader(path) if path.endswith(".cali") else load.from_caliper(path)
assert frame.dataframe.index.is_unique
rows = [row for _, row in frame.dataframe.reset_index().fillna(0).iterrows()]


def show(node, above):
    names = [*above, node.frame["name"]]
    for row in (row for row in rows if row["node"] is node):
        times = [round(1e9 * row.get(column, 0)) for column in ("time", "time (gpu)")]
        counts = [int(row.get(column, 0)) for column in ("instances", "bytes (total)", "WAVES")]
        if any(times + counts):
            print("/".join(names), int(row.get("rank", 0)), *times, *counts, sep="|")
    for child in node.children:
        show(child, names)


for root in frame.graph.roots:
    show(root, [])
