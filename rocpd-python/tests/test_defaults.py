"""No call hides an unreadable file, or passes on a token."""

import json
import os
import pathlib
import sqlite3
import stat

import pytest
import rocpd_rs
from conftest import write_rank

TOKEN = "q7Zp2Lk9Vx4Tb8Rw"

CALLS = {
    "open": rocpd_rs.open,
    "summary": rocpd_rs.summary,
    "analyze": rocpd_rs.analyze,
    "query": lambda job: rocpd_rs.query(job, "SELECT count(*) FROM kernels"),
    "convert": lambda job: rocpd_rs.convert(job, "out.db"),
    "compare": lambda job: rocpd_rs.compare(f"{job}/0.db", job, fail_if_slower=5),
}


@pytest.fixture(params=["truncated.db", "empty.db", "rank3.json", "rank3.json.gz"])
def broken(request, job):
    """The name of a further file in `job`, which cannot be read."""
    whole = pathlib.Path(job, "0.db").read_bytes()
    content = whole[: len(whole) // 2] if request.param == "truncated.db" else b""
    pathlib.Path(job, request.param).write_bytes(content)
    return request.param


@pytest.mark.parametrize("call", CALLS)
def test_an_unreadable_file_is_an_error_that_names_it(job, broken, call):
    with pytest.raises(ValueError, match=broken):
        CALLS[call](job)
    assert os.listdir() == [job]


def test_skip_unreadable_goes_on_with_a_notice(job, broken):
    with pytest.warns(rocpd_rs.Notice, match=broken):
        summary = rocpd_rs.summary(job, skip_unreadable=True)
    assert sum(kernel["calls"] for kernel in summary["kernels"]) == 8


def test_a_file_that_is_truncated_after_opening_fails_each_report(job):
    profile = rocpd_rs.open(job)
    os.truncate(f"{job}/1.db", 9000)
    for call in profile.summary, profile.analyze, profile.table("kernel_dispatches").to_arrow:
        with pytest.raises(ValueError, match="1.db"):
            call()


def environment_of(path):
    with sqlite3.connect(path) as connection:
        [(text,)] = connection.execute("SELECT environment FROM rocpd_info_process")
    return json.loads(text)


@pytest.fixture
def private():
    """A file that only its owner can read, with a token, a user's name and a host's."""
    path = write_rank("private.db", names=[f"fetch {TOKEN}", "/home/jdoe/k.py on rack7"])
    environment = {"HF_TOKEN": TOKEN, "MODE": "fast", "NCCL_ALGO": "Ring"}
    with sqlite3.connect(path) as connection:
        [(suffix,)] = connection.execute("SELECT value FROM rocpd_metadata WHERE tag = 'uuid'")
        connection.execute(f"UPDATE rocpd_info_node{suffix} SET hostname = 'rack7'")
        update = f"UPDATE rocpd_info_process{suffix} SET environment = ?"
        connection.execute(update, [json.dumps(environment)])
    os.chmod(path, 0o600)
    return path


def test_a_token_is_in_no_table_report_or_conversion(private):
    profile = rocpd_rs.open(private)
    rows = profile.table("kernel_dispatches").head()
    for shown in str(rows), str(dict(profile.summary())), profile.analyze().html:
        assert "fetch" in shown and TOKEN not in shown

    with pytest.warns(rocpd_rs.Notice) as notices:
        profile.convert("out.db")
    assert any("2 environment variables" in str(notice.message) for notice in notices)
    assert TOKEN.encode() not in pathlib.Path("out.db").read_bytes()
    assert environment_of("out.db") == {"HF_TOKEN": None, "MODE": None, "NCCL_ALGO": "Ring"}
    assert stat.S_IMODE(os.stat("out.db").st_mode) == 0o600


@pytest.mark.filterwarnings("ignore::rocpd_rs.Notice")
def test_redacting_leaves_only_the_variables_that_are_asked_for(private):
    rocpd_rs.convert(private, "out.db", redact=True, keep_env="MODE")
    assert environment_of("out.db") == {"MODE": "fast"}
    content = pathlib.Path("out.db").read_bytes()
    assert b"/k.py" in content
    assert not [word for word in (TOKEN, "jdoe", "rack7") if word.encode() in content]
