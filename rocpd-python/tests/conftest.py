"""These tests need the installed package, and the command that ROCPD_RS names."""

import os
import pathlib
import subprocess

import pyarrow
import pytest
import rocpd_rs
from rocpd_rs import records

ROOT = pathlib.Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("ROCPD_RS", ROOT / "target/debug/rocpd-rs")
SIZES = {f"{size}_size_{axis}": 64 for size in ("workgroup", "grid") for axis in "xyz"}


def command(*arguments):
    """What `rocpd-rs` prints."""
    return subprocess.run(
        [COMMAND, *arguments], stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def register(writer, pid=100):
    """The fields that all of a process's dispatches share, and a function that adds a kernel."""
    node = writer.write(records.Node(hash=1, machine_id="m", hostname="host"))
    owner = {"node": node, "process": writer.write(records.Process(node=node, pid=pid))}
    binary = writer.write(records.CodeObject(**owner))
    shared = {
        "thread": writer.write(records.Thread(**owner, tid=pid)),
        "agent": writer.write(records.Agent(**owner, type="GPU", absolute_index=1)),
        "queue": writer.write(records.Queue(**owner)),
        "stream": writer.write(records.Stream(**owner)),
    }

    def kernel(name):
        return writer.write(records.KernelSymbol(**owner, code_object=binary, display_name=name))

    return owner | shared | SIZES, kernel


def write_rank(path, rank=0, count=4, schema=None, slowdown=1, names=("gemm", "saxpy")):
    """Dispatch n starts at 1000 n, and takes 100 + 10 (n % 50) + rank. The names take turns."""
    with rocpd_rs.Writer(path, schema) as writer:
        writer.set_rank(rank)
        shared, kernel = register(writer, pid=100 + rank)
        kernels, numbers = [kernel(name).id for name in names], range(count)
        columns = {
            "dispatch_id": numbers,
            "kernel": [kernels[n % len(names)] for n in numbers],
            "start": [1000 * n for n in numbers],
            "end": [1000 * n + slowdown * (100 + 10 * (n % 50) + rank) for n in numbers],
        }
        writer.write_table(records.KernelDispatch, pyarrow.table(columns), **shared)
    return path


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def job():
    """A folder of two ranks, in the default version and the latest."""
    os.mkdir("job")
    write_rank("job/0.db")
    write_rank("job/1.db", rank=1, schema="latest")
    return "job"
