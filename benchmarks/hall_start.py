"""From `gamehall start` to the first page, beside an empty Django project on Daphne.

The existing hall has had three years of use, whose amounts are in `used_hall.py`. Its first start
of a day also begins the daily backup, on the same core. Python keeps its bytecode, and the files
are in the system's cache.
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.hall_years import FILL
from benchmarks.harness import Row, alternate, on_server_core
from testkit.server import MANAGE, ROOT, Hall

# An empty value counts as unset. The program `true` stands in for the browser.
ENV = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(ROOT), "BROWSER": "true"}
BARE_DJANGO = """
from daphne.server import Server
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.http import HttpResponse
from django.urls import path

def announce():
    print("Server started at http://%s:%d/" % server.listening_addresses[0], flush=True)

settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["127.0.0.1"])
urlpatterns = [path("", lambda request: HttpResponse("Hello"))]
server = Server(get_asgi_application(), ["tcp:0:interface=127.0.0.1"], ready_callable=announce)
server.run()
"""


def pinned(folder: str | Path, *program: str) -> Any:
    hall = Hall(folder, env=ENV, program=on_server_core(*program))
    hall.command = "start"
    return hall


def seconds_to_first_page(hall: Any) -> float:
    hall.port = 0
    began = time.monotonic()
    with hall, hall.client() as client:
        client.get("/", follow_redirects=True).raise_for_status()
        return time.monotonic() - began


def seconds_in_the_morning(hall: Any) -> float:
    shutil.rmtree(hall.data_dir / "backups")
    return seconds_to_first_page(hall)


def seconds_with_no_data() -> float:
    with tempfile.TemporaryDirectory() as folder:
        return seconds_to_first_page(pinned(folder, *MANAGE))


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        used = pinned(Path(folder, "used"), *MANAGE)
        bare = pinned(Path(folder, "bare"), sys.executable, "-c", BARE_DJANGO)
        with used:
            used.admin_client().close()
            used.manage("shell", "--command", FILL.format(tenths=10), check=True)
        morning, later, empty, theirs = alternate(
            partial(seconds_in_the_morning, used),
            partial(seconds_to_first_page, used),
            seconds_with_no_data,
            partial(seconds_to_first_page, bare),
        )
    yield Row("A day's first start of a hall of three years", "s", morning, "bare Django", theirs)
    yield Row("A later start of that hall", "s", later, "bare Django", theirs)
    yield Row("A start with an empty data folder", "s", empty, "bare Django", theirs)
