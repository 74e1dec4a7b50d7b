"""PostgreSQL, Redis and nginx from the system's packages, on loopback and in temporary folders.

`python -m testkit.services COMMAND...` runs a command with `DATABASE_URL` set to a new PostgreSQL.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import cached_property
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from testkit.server import ROOT, Address, Hall, free_port, is_listening
from testkit.waiting import wait_until

_SEARCH_PATH = os.pathsep.join(
    [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
)


def program(name):
    return shutil.which(name, path=_SEARCH_PATH)


def missing_for_a_cluster():
    programs = [name for name in ("postgres", "redis-server", "nginx") if not program(name)]
    has_extra = find_spec("channels_redis") and find_spec("psycopg")
    return programs + ([] if has_extra else ["gamehall[cluster]"])


def require(missing):
    """Skips the test for want of these programs. In CI, where none may be missing, fails it."""
    if names := ", ".join(missing):
        assert not os.environ.get("GAMEHALL_REQUIRE_SERVICES"), f"not installed: {names}"
        pytest.skip(f"needs {names}")


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="gamehall-service-"))
        if self.user:
            shutil.chown(self.folder, self.user)

    def start(self):
        self.process = subprocess.Popen(
            self.command(), cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL
        )
        wait_until(self.is_ready)

    def is_ready(self):
        assert self.process.poll() is None
        return is_listening(self.port)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT
    user = "postgres" if os.geteuid() == 0 else None

    def __init__(self):
        super().__init__()
        self._numbers = count()
        flags = ["-U", "hall", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        command = [program("initdb"), "-D", self.folder, *flags]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        options = ["-c", "fsync=off", "-c", "logging_collector=on", "-k", self.folder]
        options += ["-c", "deadlock_timeout=100ms"]
        return [program("postgres"), "-D", self.folder, *options, *self._address()]

    def is_ready(self):
        return subprocess.call([program("pg_isready"), "-q", "-U", "hall", *self._address()]) == 0

    def _address(self):
        return ["-h", "127.0.0.1", "-p", str(self.port)]

    def new_database(self, *, migrated=False):
        """Returns its URL. A `migrated` one is a copy, which saves the seconds of migrating."""
        name, template = f"hall{next(self._numbers)}", self._migrated if migrated else "template1"
        command = [program("createdb"), "-U", "hall", *self._address(), "-T", template, name]
        subprocess.run(command, check=True)
        return f"postgresql://hall@127.0.0.1:{self.port}/{name}"

    @cached_property
    def _migrated(self):
        url = self.new_database()
        Hall(self.folder / "hall", env={"DATABASE_URL": url}).manage("migrate", check=True)
        return url.rpartition("/")[2]


class Redis(Service):
    """Keeps nothing over a restart."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return [program("redis-server"), *options]


class Nginx(Service, Address):
    """The shipped configuration, with these nodes' ports and without TLS."""

    def __init__(self, node_ports):
        super().__init__()
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        site = site.replace("443 ssl", f"127.0.0.1:{self.port}")
        site = re.sub(r"ssl_certificate.*", "", site)
        site = site.replace("/var/log/nginx", str(self.folder))
        ports = iter(node_ports)
        site = re.sub(r"127.0.0.1:808[12] ", lambda _: f"127.0.0.1:{next(ports)} ", site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        # As in Debian's nginx.conf, whatever has no log of its own goes to these.
        logs = "access_log access.log; error_log error.log;"
        self.folder.chmod(0o755)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; events {{}} http {{ {logs} {folders}\n{site} }}"
        )

    @property
    def log(self):
        """All its logs."""
        return "".join(file.read_text() for file in self.folder.glob("*.log"))

    def command(self):
        return [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]


if __name__ == "__main__":
    with Postgres() as postgres:
        variables = os.environ | {"DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=variables))
