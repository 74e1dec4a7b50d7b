"""A first `./run` of the latest commit, up to the first page, beside that of the first release.

Each has both cores, a fresh clone, an empty data folder and empty caches for pip and npm. So this
benchmark downloads the libraries, and its seconds depend on the network.
"""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil

from benchmarks.harness import LOAD_CORE, SERVER_CORE, Row, Sample, alternate, moved_to
from testkit.server import ROOT, Hall

FIRST_RELEASE = "175b963"


def seconds_to_first_page(commit: str, cpu_s: list[float]) -> float:
    """Adds the CPU time of all its processes to `cpu_s`."""
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "clone")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
        env = {
            "PIP_CACHE_DIR": f"{folder}/pip",
            "npm_config_cache": f"{folder}/npm",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        began = time.monotonic()
        with Hall(f"{folder}/data", env=env, program=[clone / "run"]) as hall:
            with hall.client() as client:
                client.get("/").raise_for_status()
            spent = psutil.Process(hall.process.pid).cpu_times()
            cpu_s.append(spent.user + spent.system + spent.children_user + spent.children_system)
            return time.monotonic() - began


def run() -> Iterator[Row]:
    our_cpu: list[float] = []
    their_cpu: list[float] = []
    with moved_to(SERVER_CORE, LOAD_CORE):
        ours, theirs = alternate(
            partial(seconds_to_first_page, "HEAD", our_cpu),
            partial(seconds_to_first_page, FIRST_RELEASE, their_cpu),
        )
    yield Row("A first `./run`", "s", ours, "release 1.0.0", theirs)
    yield Row("Its CPU time", "s", Sample(our_cpu), "release 1.0.0", Sample(their_cpu))
