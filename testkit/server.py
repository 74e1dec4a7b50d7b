"""A real `gamehall serve` process on loopback."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from testkit.waiting import wait_until

ROOT = Path(__file__).resolve().parents[1]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
LAN_NAME = "hall-pc"
"""The tests' browsers find loopback by this name. It has no dot, so every hall answers to it."""
SERVERS = ["daphne", "uvicorn"]
ADMIN = {"username": "admin", "password": "a test's own password"}
PROBED = {"DJANGO_SETTINGS_MODULE": "testkit.server_probes", "PYTHONPATH": str(ROOT)}
# With the defaults, a game would be aborted or lost while a slow machine opens its page.
_PATIENT = {"GAMEHALL_CHESS_FIRST_MOVE_S": "600", "GAMEHALL_CHESS_ABSENCE_S": "600"}
_NOT_INHERITED = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL"}
# `createsuperuser` would take two seconds. This runs on SQLite and on PostgreSQL.
_MAKE_ADMIN = """
insert into auth_user (username, password, email, first_name, last_name, date_joined,
                       is_active, is_staff, is_superuser)
values ('admin', '{}', 'a@example.org', '', '', current_timestamp, true, true, true)
on conflict do nothing
""".format(PBKDF2PasswordHasher().encode(ADMIN["password"], "salt", iterations=1))
_ADD_PLAYER = """
insert into gamehall_player (name, user_id, is_bot, banned, name_locked, language, sign_outs,
                             created, last_seen)
values (?, ?, ?, false, false, '', 0, current_timestamp, current_timestamp) returning id
"""


class Address:
    """A port on loopback at which a hall answers."""

    port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def lan_url(self):
        """For browsers: by this name the hall is no secure context, as on a LAN."""
        return f"http://{LAN_NAME}:{self.port}"

    def client(self, **options):
        """An HTTP client with cookies of its own."""
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False, **options)


class Hall(Address):
    """`flags` go to `serve`, and `env` adds variables. It keeps its port and data over restarts."""

    command = "serve"

    def __init__(
        self, data_dir, *flags, server="daphne", env=None, program=MANAGE, popen=subprocess.Popen
    ):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.flags = [*map(str, flags)]
        self.server = server
        self.program = program
        self._popen = popen
        self.env = {key: value for key, value in os.environ.items() if key not in _NOT_INHERITED}
        self.env |= {"GAMEHALL_DATA_DIR": str(self.data_dir), **_PATIENT, **(env or {})}
        self.process = None
        self._log_file = self.data_dir / "server.log"

    @property
    def log(self):
        """What the latest process has printed."""
        return self._log_file.read_text()

    @property
    def logged(self):
        """The lines of `log`, without those that announce the hall's links."""
        lines = self.log.splitlines()
        return [line for line in lines if not line.startswith(("Server started", "To set the"))]

    def launch(self):
        command = [*self.program, self.command, "--port", str(self.port), "--server", self.server]
        with self._log_file.open("w") as log:
            self.process = self._popen(
                [*command, *self.flags], env=self.env, cwd=self.data_dir, stdout=log, stderr=log
            )

    def wait_ready(self):
        def started():
            assert self.process.poll() is None, self.log
            return re.search(r"Server started at http://\S+:(\d+)/", self.log)

        self.port = int(wait_until(started)[1])
        return self

    def start(self):
        self.launch()
        return self.wait_ready()

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        self.process.send_signal(how)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def discard(self):
        """End it without the backup and compaction of an orderly stop, and print its log."""
        self.stop(signal.SIGKILL)
        print(self.log, file=sys.stderr)

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def manage(self, *arguments, **options):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, **options)

    def connect(self):
        if "DATABASE_URL" not in self.env:
            return sqlite3.connect(self.data_dir / "gamehall.sqlite3", timeout=30)
        import psycopg  # Only the extra gamehall[cluster] brings it.

        return psycopg.connect(self.env["DATABASE_URL"])

    def sql(self, query, *parameters):
        """Rows from its database. On either kind, `?` stands for a parameter."""
        if "DATABASE_URL" in self.env:
            query, parameters = query.replace("?", "%s"), parameters or None
        with closing(self.connect()) as database, database:
            cursor = database.execute(query, parameters)
            return cursor.fetchall() if cursor.description else []

    def tables(self):
        query = "select name from sqlite_master where type = 'table'"
        if "DATABASE_URL" in self.env:
            query = "select tablename from pg_tables where schemaname = 'public'"
        return [name for (name,) in self.sql(query)]

    def add_player(self, name, user_id=None, is_bot=False):
        """Returns the id."""
        return self.sql(_ADD_PLAYER, name, user_id, is_bot)[0][0]

    def admin_client(self):
        """A client logged in as a superuser, who is made if need be. Use `post_form` with it."""
        self.sql(_MAKE_ADMIN)
        client = self.client()
        assert post_form(client, "/admin/login/?next=/admin/", ADMIN).status_code == 302
        return client


def cookie_of(client, kind):
    """The client's `sessionid` or `csrftoken` cookie, whose name ends in a hall's tag, or None."""
    return next((each for each in client.cookies.jar if each.name.startswith(kind)), None)


def without_tokens(html):
    """A page's random CSRF token spells a given three-letter name once in 4,000 times."""
    return re.sub(r"\b[A-Za-z0-9]{64}\b", "", html)


def csrf_token(client):
    """The token that a page would have given."""
    if not cookie_of(client, "csrftoken"):
        client.get("/admin/login/")
    return cookie_of(client, "csrftoken").value


def post_form(client, path, fields=None):
    return client.post(path, data=fields, headers={"X-CSRFToken": csrf_token(client)})


def fetch_ticket(client, name=""):
    """Make the client a hall player of this name, as a game's page does."""
    return post_form(client, "/hall/ticket", {"name": name}).raise_for_status().json()["ticket"]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
