"""Starts the fixtures' servers as forks of a process that has already imported the libraries.

Importing them is half of a server's start, and the suite starts hundreds. A fork imports the hall
itself afresh, with its own variables, and exits as any Python program does.
"""

import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from threading import Lock

from testkit.waiting import wait_until

LIBRARIES = [
    "autobahn.twisted.websocket",
    "chardet",
    "chess.engine",
    "chess.pgn",
    "django.contrib.admin",
    "django.core.asgi",
    "django.core.management.commands.migrate",
    "django.views.generic",
    "filelock",
    "limits",
    "msgspec",
    "openpyxl",
    "prometheus_client",
    "regex",
    "segno",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "twisted.web.http",
    "uvicorn",
    "uvloop",
]
"""Only those that read no variable or setting of the hall while they are imported."""


class ForkServer:
    """Takes each request as a line of JSON, and answers with one."""

    def __enter__(self):
        self._lock = Lock()
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def popen(self, command, env, cwd, stdout, stderr):
        """As `subprocess.Popen`, for Python and a script. Both outputs go to one named file."""
        assert command[0] == sys.executable and stdout is stderr
        return Fork(self, self.ask(argv=command[1:], env=env, cwd=str(cwd), log=stdout.name))

    def ask(self, **request):
        with self._lock:
            print(json.dumps(request), file=self._process.stdin, flush=True)
            return json.loads(self._process.stdout.readline())


class Fork:
    """What the tests use of a `subprocess.Popen`."""

    def __init__(self, server, pid):
        self._server, self.pid, self.returncode = server, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._server.ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        wait_until(lambda: self.poll() is not None, timeout, every_s=0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _answer_requests():
    """Returns in each fork, with its request. The server itself exits when its input ends."""
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            return request
        print(json.dumps(answer), flush=True)
    sys.exit()


def _run(argv, env, cwd, log):
    with Path(os.devnull).open() as nothing, Path(log).open("a") as output:
        for descriptor, file in enumerate([nothing, output, output]):
            os.dup2(file.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv, sys.orig_argv = argv, [sys.executable, *argv]
    sys.path[:1] = [str(Path(argv[0]).parent), *filter(None, env.get("PYTHONPATH", "").split(":"))]
    runpy.run_path(argv[0], run_name="__main__")


if __name__ == "__main__":
    for library in LIBRARIES:
        import_module(library)
    # A collection would write to every object, and so make each fork copy all their memory.
    gc.freeze()
    _run(**_answer_requests())
