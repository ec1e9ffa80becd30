import sqlite3

import pandas
import polars
import pyarrow
import pytest
import rocpd_rs
from conftest import command, register
from rocpd_rs import records


def query(sql, path="a.db"):
    return sqlite3.connect(path).execute(sql).fetchall()


def region(shared, **fields):
    owner = {name: shared[name] for name in ("node", "process", "thread")}
    return records.Region(**owner | {"start": 1, "end": 2, "name": "step"} | fields)


@pytest.mark.parametrize("schema", rocpd_rs.SCHEMA_VERSIONS)
def test_records_reach_the_views_of_every_version(schema):
    with rocpd_rs.Writer("a.db", schema) as writer:
        shared, kernel = register(writer)
        arguments = [records.Arg(type="int", name="n", value="größe")]
        writer.write(region(shared, event=records.Event(category="API", args=arguments)))
        event = writer.write(records.Event(stack_id=2**64 - 1))
        own = {"kernel": kernel("gemm"), "dispatch_id": 1, "start": 5, "end": 9, "event": event}
        writer.write(records.KernelDispatch(**shared, **own))
        owner = {"node": shared["node"], "process": shared["process"]}
        waves = writer.write(records.Pmc(**owner, name="WAVES", symbol="WAVES"))
        writer.write(records.PmcEvent(pmc=waves, event=event, value=64))
        assert writer.finish() == {"schema": schema, "records": 3, "dropped": {}, "invented": {}}
    command("check", "a.db")
    assert query("SELECT name, duration, stack_id FROM kernels") == [("gemm", 4, -1)]
    assert query("SELECT name, category FROM regions") == [("step", "API")]
    assert query("SELECT value FROM rocpd_arg") == [("größe",)]
    assert query("SELECT value, event_id FROM rocpd_pmc_event") == [(64.0, event.id)]


@pytest.mark.parametrize("library", [pyarrow.table, pandas.DataFrame, polars.DataFrame])
def test_each_librarys_table_is_written(library):
    columns = {"name": ["a", "b"], "start": [1, 3], "end": [2, 7], "event.category": ["API", None]}
    with rocpd_rs.Writer("a.db") as writer:
        shared, _ = register(writer)
        owner = {name: shared[name] for name in ("node", "process", "thread")}
        assert writer.write_table(records.Region, library(columns), **owner) == [1, 2]
    rows = rocpd_rs.open("a.db").table("regions", ["name", "duration_ns", "category"]).head()
    assert [tuple(row.values()) for row in rows] == [("a", 1, "API"), ("b", 4, None)]


def test_structs_lists_and_dictionaries_of_a_sliced_table_are_written():
    events = [{"args": [{"type": "int", "name": f"n{i}"} for i in range(n)]} for n in (3, 1, 0, 2)]
    names = pyarrow.array(["a", "b", "c", "b"]).dictionary_encode()
    table = pyarrow.table({"name": names, "event": events}).slice(1)
    with rocpd_rs.Writer("a.db") as writer:
        shared, _ = register(writer)
        owner = {name: shared[name] for name in ("node", "process", "thread")}
        writer.write_table(records.Region, table, **owner, start=1, end=2)
    assert query("SELECT name FROM regions ORDER BY id") == [("b",), ("c",), ("b",)]
    assert query("SELECT event_id, name FROM rocpd_arg") == [(1, "n0"), (3, "n0"), (3, "n1")]


def test_a_refused_record_leaves_nothing_and_the_writer_goes_on():
    with rocpd_rs.Writer("other.db") as other:
        foreign, _ = register(other)
    with rocpd_rs.Writer("a.db") as writer:
        shared, _ = register(writer)
        for error, words, fields in [
            (TypeError, "Region.start must be an int, not float", {"start": 1.5}),
            (TypeError, "Region.name must be a str, not bytes", {"name": b"a"}),
            (TypeError, r"Handle\[Thread\], not Handle\[Node\]", {"thread": shared["node"]}),
            (TypeError, "of the class Event", {"event": "text"}),
            (OverflowError, "Region.end", {"end": 2**63}),
            (ValueError, "Region.name", {"name": "\ud800"}),
            (ValueError, "name", {"name": None}),
            (ValueError, "extdata", {"extdata": "{"}),
            (ValueError, "another", {"thread": foreign["thread"]}),
        ]:
            with pytest.raises(error, match=words):
                writer.write(region(shared, **fields))
        with pytest.raises(TypeError, match="no class of rocpd_rs.records"):
            writer.write({"name": "a"})
        writer.write(region(shared))
    assert (
        query("SELECT count(*) FROM rocpd_event") == query("SELECT count(*) FROM regions") == [(1,)]
    )
    with pytest.raises(ValueError, match="closed"):
        writer.flush()


def test_a_refused_table_says_how_far_it_came():
    with rocpd_rs.Writer("a.db") as writer:
        shared, _ = register(writer)
        fixed = {
            "node": shared["node"],
            "process": shared["process"],
            "start": 1,
            "end": 2,
            "name": "a",
        }
        threads = [shared["thread"].id] * 5000 + [77]
        with pytest.raises(ValueError, match="no Thread that id") as refused:
            writer.write_table(records.Region, pyarrow.table({"thread": threads}), **fixed)
        for error, words, table in [
            (ValueError, "has no field", pyarrow.table({"nope": [1]})),
            (ValueError, "given twice", pyarrow.table({"start": [1]})),
            (TypeError, "cannot be a column", pyarrow.table({"thread": ["main"]})),
            (TypeError, "no Arrow table", [1]),
        ]:
            with pytest.raises(error, match=words):
                writer.write_table(records.Region, table, **fixed)
    assert 0 < len(refused.value.written) < 5000
    assert [id for (id,) in query("SELECT id FROM regions ORDER BY id")] == refused.value.written


def test_what_a_version_cannot_hold_is_refused_or_counted():
    def write_launch(writer):
        shared, _ = register(writer)
        owner = {name: shared[name] for name in ("node", "process", "thread")}
        writer.write(records.GraphLaunch(**owner, start=1, end=2, graph_exec_id=3))

    with pytest.raises(ValueError, match="GraphLaunch"), rocpd_rs.Writer("a.db") as writer:
        write_launch(writer)
    assert query("SELECT value FROM rocpd_metadata WHERE tag = 'writer_state'") == [("open",)]
    with pytest.raises(FileExistsError, match="a.db"):
        rocpd_rs.Writer("a.db")
    writer = rocpd_rs.Writer("a.db", overwrite=True, lossy=True)
    write_launch(writer)
    with pytest.warns(rocpd_rs.Notice, match="dropped 1 GraphLaunch"):
        assert writer.finish()["dropped"] == {"GraphLaunch": 1}


def test_a_class_has_the_comments_of_its_sql():
    assert "kernel: The kernel that ran." in records.KernelDispatch.__doc__
    with pytest.raises(TypeError, match="machine_id"):
        records.Node(hash=1)
