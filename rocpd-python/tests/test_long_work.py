"""Long work lets other threads run, and Ctrl-C ends it."""

import os
import signal
import subprocess
import sys
import threading
import time

import pyarrow
import pytest
import rocpd_rs
from conftest import write_rank

WORK = {
    "open": lambda profile: rocpd_rs.open("a.db"),
    "summary": lambda profile: profile.summary(),
    "analyze": lambda profile: profile.analyze(),
    "query": lambda profile: profile.query("SELECT * FROM kernels"),
    "convert": lambda profile: profile.convert("out.db"),
    "to_arrow": lambda profile: profile.table("kernel_dispatches").to_arrow(),
    "pyarrow": lambda profile: pyarrow.table(profile.table("kernel_dispatches")),
}
# The seconds after which the work would end by itself.
WAIT_FOR_A_LOCK = 10
LOCK = """
import sqlite3, sys
connection = sqlite3.connect('a.db')
connection.execute('BEGIN EXCLUSIVE')
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def ctrl_c_raises():
    """A shell starts its background jobs with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def held():
    """A profile that another process has locked, so that work on it lasts until that one ends."""
    profile = rocpd_rs.open(write_rank("a.db"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", LOCK], **pipes) as holder:
        holder.stdout.readline()
        yield profile, holder


@pytest.mark.parametrize("name", WORK)
def test_another_thread_runs_meanwhile(held, name):
    profile, holder = held
    # The work fails on the lock unless this thread gets the GIL.
    threading.Timer(0.3, holder.stdin.close).start()
    WORK[name](profile)
    assert holder.stdin.closed


@pytest.mark.parametrize("name", WORK)
def test_ctrl_c_ends_it_and_leaves_no_output(held, name):
    profile, holder = held
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    began = time.monotonic()
    # Only the text of an error passes through another library's reader.
    with pytest.raises(pyarrow.ArrowException if name == "pyarrow" else KeyboardInterrupt) as error:
        WORK[name](profile)
    assert "KeyboardInterrupt" in error.exconly()
    assert time.monotonic() - began < WAIT_FOR_A_LOCK
    holder.stdin.close()
    assert len(profile.table("kernel_dispatches").head()) == 4
    assert "out.db" not in os.listdir()


def test_ctrl_c_ends_a_query_that_would_never_end():
    profile = rocpd_rs.open(write_rank("a.db"))
    threads = set(os.listdir("/proc/self/task"))
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    threading.Timer(2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        profile.query(endless)
    for _ in range(100):
        if set(os.listdir("/proc/self/task")) <= threads:
            return
        time.sleep(0.1)
    pytest.fail("the query's thread still runs")
