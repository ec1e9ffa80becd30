"""The Spark job, on a standalone cluster of two workers that listens only on the loopback."""

import contextlib
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import time

import pyspark
import pytest
from conftest import ROOT, command, write_rank

PROGRAMS = pathlib.Path(pyspark.__file__).parent / "bin"
LOOPBACK = "127.0.0.1"


def start(stack, name, role, *arguments):
    """Starts a master or a worker on free ports, with its log in NAME.log."""
    program = [PROGRAMS / "spark-class", f"org.apache.spark.deploy.{role}"]
    ports = ["--host", LOOPBACK, "--port", "0", "--webui-port", "0"]
    with open(f"{name}.log", "w") as log:
        process = subprocess.Popen([*program, *ports, *arguments], stdout=log, stderr=log)
    stack.callback(process.wait)
    stack.callback(process.terminate)


def wait_for(name, pattern):
    for _ in range(1200):
        log = pathlib.Path(f"{name}.log").read_text()
        if found := re.search(pattern, log):
            return found[0]
        time.sleep(0.25)
    pytest.fail(log)


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setenv("SPARK_HOME", str(PROGRAMS.parent))
    monkeypatch.setenv("SPARK_LOCAL_IP", LOOPBACK)
    monkeypatch.setenv("SPARK_MASTER_OPTS", "-Dspark.master.rest.enabled=false")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    with contextlib.ExitStack() as stack:
        start(stack, "master", "master.Master")
        url = wait_for("master", rf"spark://{LOOPBACK}:\d+")
        for name in "ab":
            own = ["--cores", "1", "--memory", "1g", "--work-dir", tmp_path / name]
            start(stack, name, "worker.Worker", *own, url)
        for name in "ab":
            wait_for(name, "Successfully registered")
        yield url


def test_two_workers_read_the_ranks_in_place_and_agree_with_the_summary(cluster):
    os.mkdir("job")
    for rank in range(6):
        write_rank(f"job/{rank}.db", rank, count=5000 + rank, schema="latest" if rank % 2 else None)
    shutil.copy("job/3.db", "job/copy of 3.db")
    shutil.copy(ROOT / "tests/samples/pytorch.json", "job")
    before = sorted(os.listdir("job"))

    settings = {
        "spark.driver.host": LOOPBACK,
        "spark.ui.enabled": "false",
        "spark.cores.max": 2,
        # No task starts before both workers can take one.
        "spark.scheduler.minRegisteredResourcesRatio": 1,
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
    }
    flags = [part for key, value in settings.items() for part in ("--conf", f"{key}={value}")]
    script = ROOT / "rocpd-report/spark/kernel_summary.py"
    submit = [PROGRAMS / "spark-submit", "--master", cluster, *flags, script, "--in-place", "job"]
    printed = subprocess.run(submit, stdout=subprocess.PIPE, text=True, check=True).stdout

    job = json.loads(next(line for line in printed.splitlines() if line.startswith('{"kernels"')))
    own = json.loads(command("summary", "job", "--format", "json"))
    assert len(own["kernels"]) >= 3
    for theirs, ours in zip(job["kernels"], own["kernels"], strict=True):
        assert theirs.pop("name") == ours.pop("name")
        assert theirs == pytest.approx(ours, rel=1e-9)
    assert sorted(os.listdir("job")) == before
    for name in "ab":
        (log,) = pathlib.Path(name).glob("app-*/*/stderr")
        assert re.search(r"Finished task \S+ in stage 0\.0", log.read_text()), name
