"""Two nodes behind nginx."""

from contextlib import ExitStack, contextmanager

from testkit.server import SERVERS, Hall
from testkit.services import Nginx, Redis


class Cluster(Hall):
    """As a `Hall`, it is the proxy's address. `nodes` are the two behind it."""

    def __init__(
        self, folder, postgres, redis, *flags, env=None, servers=SERVERS, migrated=False, **options
    ):
        shared = {
            "DATABASE_URL": postgres.new_database(migrated=migrated),
            "REDIS_URL": redis.url,
            "GAMEHALL_SECRET_KEY": "the key that a test's nodes share",
            "GAMEHALL_TRUSTED_PROXIES": "127.0.0.1",
            **(env or {}),
        }
        super().__init__(folder, env=shared)
        self.postgres, self.redis = postgres, redis
        self.nodes = [
            Hall(self.data_dir / f"node{index}", *flags, server=server, env=shared, **options)
            for index, server in enumerate(servers)
        ]


@contextmanager
def running_cluster(folder, postgres, *flags, **options):
    """The nodes start together, on a new database."""
    with ExitStack() as stack:
        cluster = Cluster(folder, postgres, stack.enter_context(Redis()), *flags, **options)
        for node in cluster.nodes:
            node.launch()
            stack.callback(node.discard)
        ports = [node.wait_ready().port for node in cluster.nodes]
        cluster.port = stack.enter_context(Nginx(ports)).port
        yield cluster
