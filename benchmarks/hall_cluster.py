"""What forwarding costs, and how long a killed node's dogs are away.

Both nodes and Redis share the server's core, so a figure covers all the work that they do.
"""

import os
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import SERVER_CORE, Row, alternate, cpu_seconds, on_server_core, wrk
from benchmarks.maze_runners import running
from dogs.tests.client import Api
from maze.tests.sockets import join, room_socket
from testkit.cluster import running_cluster
from testkit.server import MANAGE
from testkit.services import Postgres
from testkit.waiting import wait_until

DOGS = 100
RUNNERS = 64
SECONDS = 4


@contextmanager
def two_nodes(postgres: Postgres) -> Iterator[Any]:
    options = {"servers": ["uvicorn"] * 2, "program": on_server_core(*MANAGE)}
    with (
        tempfile.TemporaryDirectory() as folder,
        running_cluster(Path(folder), postgres, **options) as cluster,
    ):
        os.sched_setaffinity(cluster.redis.process.pid, {SERVER_CORE})
        yield cluster


def requests(postgres: Postgres) -> Row:
    with two_nodes(postgres) as cluster:
        owner, other = cluster.nodes
        dogs = [Api(owner).join() for _ in range(DOGS)]
        token = ("-H", f"Authorization: Bearer {dogs[0].token}")
        far, near = alternate(
            *(partial(wrk, f"{node.url}/api/v1/game/state", *token) for node in (other, owner))
        )
    return Row("Dogs `GET /game/state`, forwarded", "requests/s", far, "on the owner", near)


def runner_cost(postgres: Postgres, entry: int) -> float:
    with two_nodes(postgres) as cluster, ExitStack() as spectators:
        # These open the rooms on the first node, wherever the runners then come in.
        for number in range(1, RUNNERS // 16 + 1):
            socket = room_socket(cluster.nodes[0], f"public-{number}&rate=10")
            join(spectators.enter_context(socket), "Spectator", "spectator")
        pids = [each.process.pid for each in (*cluster.nodes, cluster.redis)]
        with running(RUNNERS, cluster.nodes[entry].port, pids[0]) as load:
            began, spent = time.monotonic(), sum(map(cpu_seconds, pids))
            if load.watch(SECONDS).hz < 38:
                raise RuntimeError("The nodes did not hold the load.")
            cores = (sum(map(cpu_seconds, pids)) - spent) / (time.monotonic() - began)
    return cores * 1000 / RUNNERS


def failover_s(postgres: Postgres) -> float:
    with two_nodes(postgres) as cluster:
        dog = Api(cluster.nodes[0]).join()
        wait_until(lambda: cluster.sql("select 1 from dogs_snapshot"))
        cluster.nodes[0].stop(signal.SIGKILL)
        killed_at, dog.api = time.monotonic(), Api(cluster)
        wait_until(lambda: dog.get("game/state").status_code == 200, timeout_s=60)
        return time.monotonic() - killed_at


def run() -> Iterator[Row]:
    with Postgres() as postgres:
        yield requests(postgres)
        far, near = alternate(partial(runner_cost, postgres, 1), partial(runner_cost, postgres, 0))
        yield Row(f"Maze, {RUNNERS} runners, forwarded", "CPU ms/s per runner", far, "local", near)
        [away] = alternate(partial(failover_s, postgres))
        yield Row("From a node's SIGKILL until its dogs answer", "s", away)
