import gc
import gzip
import os
import pathlib
import shutil
import subprocess
import sys

import duckdb
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest
import rocpd_rs
from conftest import ROOT, command, write_rank

SAMPLES = ROOT / "tests/samples"


@pytest.mark.filterwarnings("ignore::rocpd_rs.Notice")
@pytest.mark.parametrize("source", ["job", SAMPLES / "pytorch.json", SAMPLES / "rocprofv3.json"])
def test_every_table_equals_the_parquet_export(job, source):
    command("convert", source, "-o", "all.db")
    command("export", "all.db", "--format", "parquet", "-o", "out")
    profile, exported = rocpd_rs.open("all.db"), os.listdir("out")
    assert {"kernel_dispatches", "partitions"} <= set(exported) <= set(rocpd_rs.TABLES)
    for name in rocpd_rs.TABLES:
        own = pyarrow.table(profile.table(name))
        own.validate(full=True)
        if name not in exported:
            assert own.num_rows == 0, name
            continue
        other = pyarrow.parquet.read_table(f"out/{name}")
        assert own.schema == other.schema, name
        assert sorted(map(str, own.to_pylist())) == sorted(map(str, other.to_pylist())), name
        for column in own.column_names:
            assert profile.table(name, column).to_arrow() == own.select([column]), (name, column)


def test_each_library_takes_a_table_with_no_file_between(job):
    table = rocpd_rs.open(job).table("kernel_dispatches", ["duration_ns", "name"])
    durations = [100, 110, 120, 130, 101, 111, 121, 131]
    frames = pandas.DataFrame.from_arrow(table), polars.DataFrame(table)
    for frame in (*frames, table.to_pandas(), table.to_polars()):
        assert list(frame.columns) == ["duration_ns", "name"]
        assert list(frame["duration_ns"]) == durations
        assert list(frame["name"]) == ["gemm", "saxpy"] * 4
    twice = 'SELECT name, sum(duration_ns) FROM "table" WHERE name IN (SELECT min(name) FROM "table") GROUP BY 1'
    assert duckdb.sql(twice).fetchall() == [("gemm", 442)]
    assert os.listdir() == ["job"]


def test_a_window_and_ranks_choose_rows(job):
    def starts(**choice):
        rows = rocpd_rs.open(job).table("kernel_dispatches", ["rank", "start_ns"], **choice).head()
        return [tuple(row.values()) for row in rows]

    assert starts(rank=1, start=1050, end=3000) == [(1, 1000), (1, 2000)]
    assert starts(rank=[0, 1], start="90%") == [(0, 3000), (1, 3000)]
    with pytest.raises(ValueError, match="rank 7"):
        starts(rank=7)
    with pytest.raises(ValueError, match="no marker"):
        starts(start="warmup")
    with pytest.raises(TypeError, match="nanoseconds"):
        starts(start=0.5)


@pytest.mark.filterwarnings("ignore::rocpd_rs.Notice")
def test_a_trace_is_read_from_any_folder_and_its_import_is_removed(tmp_path, monkeypatch):
    pathlib.Path("trace.json.gz").write_bytes(
        gzip.compress((SAMPLES / "pytorch.json").read_bytes())
    )
    os.mkdir("scratch")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    with rocpd_rs.open(b"trace.json.gz") as profile:
        table = profile.table("kernel_dispatches", "name")
    os.chdir("scratch")
    assert "gemm" in table.head()[0]["name"]
    assert os.listdir()
    del table
    gc.collect()
    assert not os.listdir()

    never_freed = "import ctypes, rocpd_rs; ctypes.pythonapi.Py_IncRef(ctypes.py_object(rocpd_rs.open('../trace.json.gz')))"
    subprocess.run([sys.executable, "-c", never_freed], check=True)
    assert not os.listdir()


def test_a_copy_counts_once_with_one_notice(job, recwarn):
    shutil.copy("job/0.db", "job/copy.db")
    profile = rocpd_rs.open(job)
    assert len(profile.table("kernel_dispatches").to_pandas()) == 8
    (notice,) = recwarn
    assert (notice.category, notice.filename) == (rocpd_rs.Notice, __file__)
    assert profile.notices == [str(notice.message)] and "copy.db" in profile.notices[0]
    assert [[path.name for path in group] for group in profile.groups()] in (
        [["0.db"], ["1.db"]],
        [["0.db", "copy.db"], ["1.db"]],
    )


def test_bad_input_raises_pythons_own_exceptions(job):
    with pytest.raises(FileNotFoundError, match="missing.db"):
        rocpd_rs.open(["job", "missing.db"])
    pathlib.Path("text.db").write_text("no profile")
    with pytest.raises(ValueError, match="text.db"):
        rocpd_rs.open("text.db")
    with pytest.raises(ValueError, match="no input"):
        rocpd_rs.open([])
    profile = rocpd_rs.open(["job/0.db", "job/1.db"])
    with pytest.raises(ValueError, match="known: .*kernel_dispatches"):
        profile.table("kernels")
    with pytest.raises(ValueError, match="known: .*duration_ns"):
        profile.table("kernel_dispatches", ["duration"])

    os.remove("job/1.db")
    with pytest.raises(FileNotFoundError, match="1.db"):
        profile.table("kernel_dispatches").to_pandas()
    with pytest.raises(pyarrow.ArrowException, match="1.db"):
        pyarrow.table(profile.table("kernel_dispatches"))


def test_a_stream_that_is_left_lets_go_of_its_file():
    table = rocpd_rs.open(write_rank("a.db", count=200_000)).table("kernel_dispatches", "id")
    assert table.head(2) == [{"id": 1}, {"id": 2}]
    lock = "import sqlite3; sqlite3.connect('a.db', timeout=0).execute('BEGIN EXCLUSIVE')"
    subprocess.run([sys.executable, "-c", lock], check=True)


def test_a_notebook_shows_rows_and_text_stays_text():
    profile = rocpd_rs.open(write_rank("a.db", count=20, names=["<script>\x1b[2J"]))
    table = profile.table("kernel_dispatches", ["name", "duration_ns"])
    assert repr(table).splitlines()[:3] == [
        "kernel_dispatches: the first 10 rows",
        "name             duration_ns",
        "<script>\\x1b[2J  100",
    ]
    for shown in (table, profile.summary()):
        assert "&lt;script&gt;" in shown._repr_html_()
        assert "<script>" not in shown._repr_html_() and "\x1b" not in shown._repr_html_()
    assert "<td>finished</td>" in profile._repr_html_()


def test_strict_refuses_a_folder_with_a_profile_that_cannot_be_read(job):
    pathlib.Path("job/cut.db").write_bytes(pathlib.Path("job/0.db").read_bytes()[:5000])
    with pytest.warns(rocpd_rs.Notice, match="cut.db"):
        assert rocpd_rs.summary(job, skip_unreadable=True)["kernels"][0]["calls"] == 4
    with pytest.raises(ValueError, match="cut.db"):
        rocpd_rs.summary(job, strict=True, skip_unreadable=True)
