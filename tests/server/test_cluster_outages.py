"""A node whose PostgreSQL or Redis is slow, locked, read-only or frozen."""

import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta

import psutil
import pytest

from chess_app.tests.lichess.programs import Program, raw_stream
from gamehall.database import OUTAGES
from testkit.server import Hall, fetch_ticket, post_form
from testkit.services import Redis
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

WAIT_S = 2
LEASE_S = 8
WAITING = "select pid from pg_stat_activity where wait_event_type = 'Lock'"
JOIN = {"userName": "Rex", "mapId": "map1"}


@pytest.fixture(scope="module")
def redis(postgres):
    with Redis() as server:
        yield server


@pytest.fixture(scope="module")
def node(postgres, redis, tally_env, tmp_path_factory):
    env = tally_env | {
        "GAMEHALL_GAMES": "tally,dogs",
        "DATABASE_URL": postgres.new_database(migrated=True),
        "REDIS_URL": redis.url,
        "GAMEHALL_SECRET_KEY": "$tarts with a dollar",
        "GAMEHALL_DATABASE_WAIT_S": str(WAIT_S),
        "GAMEHALL_LEASE_S": str(LEASE_S),
    }
    with Hall(tmp_path_factory.mktemp("node"), server="uvicorn", env=env) as node:
        yield node
        print(node.log)


@pytest.fixture(autouse=True)
def healthy_node(request):
    if "node" in request.fixturenames:
        node = request.getfixturevalue("node")
        wait_until(lambda: node.client().get("/healthz").status_code == 200)
        # Outages in a row could outlast a lease, and its room would refuse the next test's player.
        began = node.sql("select now()")[0][0]
        unrenewed = "select room from gamehall_lease where expires < ?"
        wait_until(lambda: not node.sql(unrenewed, began + timedelta(seconds=LEASE_S - 1)))


@contextmanager
def locked(node, postgres, table="gamehall_loginsession"):
    with node.connect() as database:
        database.execute(f"lock table {table}")
        yield


@contextmanager
def read_only(node, postgres):
    others = "from pg_stat_activity where datname = current_database() and pid != pg_backend_pid()"
    with node.connect() as database:
        database.autocommit = True
        alter = f"alter database {database.info.dbname} set default_transaction_read_only"
        database.execute(f"{alter} = on")
        try:
            database.execute(f"select pg_terminate_backend(pid) {others}")
            yield
        finally:
            database.execute(f"{alter} = off")


@contextmanager
def frozen(node, postgres):
    server = psutil.Process(postgres.process.pid)
    server.suspend()
    processes = [server, *server.children()]
    try:
        for process in processes:
            process.suspend()
        yield
    finally:
        for process in processes:
            process.resume()


def is_stored(node, uid):
    return (uid,) in node.sql("select uid from gamehall_result")


@pytest.mark.parametrize(
    ("state", "passes"),
    [
        *((state, True) for state in ["08006", "25006", "25P03", "25P04", "28P01", "40001"]),
        *((state, True) for state in ["40P01", "53100", "53300", "55P03", "57014", "57P01"]),
        *((state, False) for state in ["22001", "23505", "25P02", "42P01", "54000", "XX001"]),
    ],
)
def test_postgresqls_errors_are_sorted_by_whether_they_pass(postgres, state, passes):
    from django.db import DatabaseError
    from psycopg.errors import lookup

    from gamehall.database.postgresql.base import DatabaseWrapper

    database = DatabaseWrapper({"OPTIONS": {}})
    with pytest.raises(DatabaseError) as raised, database.wrap_database_errors:
        raise lookup(state)
    assert isinstance(raised.value, OUTAGES) == passes


@pytest.mark.parametrize("outage", [locked, read_only, frozen])
def test_health_fails_in_time_and_a_result_waits(node, postgres, outage):
    with BareSocket(node, "/tally/socket.io/") as player:
        with outage(node, postgres):
            player.call("bank", outage.__name__)
            # The client would give up after a minute.
            health = node.client().get("/healthz")
            assert (health.status_code, health.headers["Retry-After"]) == (503, "5")
        wait_until(lambda: is_stored(node, outage.__name__))
    assert "Answered 503 for '/healthz'" in node.log


def test_a_result_outlasts_a_stall_inside_its_transaction(node, postgres):
    # The renewal of the room's lease may be waiting too, behind the writer.
    writing = f"{WAITING} and query ~ 'stalled'"
    with BareSocket(node, "/tally/socket.io/") as player:
        try:
            with locked(node, postgres, "gamehall_result"):
                player.call("bank", "stalled")
                [(writer,)] = wait_until(lambda: node.sql(writing))
                node.process.send_signal(signal.SIGSTOP)
            wait_until(lambda: (writer,) not in node.sql("select pid from pg_stat_activity"))
        finally:
            node.process.send_signal(signal.SIGCONT)
        wait_until(lambda: is_stored(node, "stalled"))


@pytest.mark.parametrize("command", [["migrate"], ["backup", "hall.zip"]], ids=lambda c: c[0])
def test_migrations_and_backups_have_no_time_limit(node, postgres, tmp_path, command):
    overdue = f"{WAITING} and now() - query_start > interval '{WAIT_S + 1.5} s'"
    with locked(node, postgres, "django_migrations, auth_group"):
        process = subprocess.Popen([*node.program, *command], env=node.env, cwd=tmp_path)
        wait_until(lambda: process.poll() is not None or node.sql(overdue))
    assert process.wait(60) == 0


def test_sixty_sign_ups_at_once_queue_for_the_pool(node):
    def sign_up(number):
        client, password = node.client(), "a long secret"
        fetch_ticket(client, f"Pupil {number}")
        fields = {"username": f"pupil{number}", "password1": password, "password2": password}
        return post_form(client, "/accounts/signup/", fields).status_code

    with ThreadPoolExecutor(60) as pool:
        assert set(pool.map(sign_up, range(60))) == {302}


def test_150_joins_at_once_queue_for_redis(node, redis):
    from redis import Redis as RedisClient

    clients = [node.client() for _ in range(150)]
    with ThreadPoolExecutor(150) as pool, RedisClient.from_url(redis.url) as control:
        # All are under way before the first is answered.
        control.client_pause(1000)
        answers = pool.map(lambda client: client.post("/api/v1/game/join", json=JOIN), clients)
        assert {answer.status_code for answer in answers} == {200}


def test_a_frozen_redis_is_a_503_that_is_logged(node, redis):
    redis.process.send_signal(signal.SIGSTOP)
    try:
        refused = node.client().post("/api/v1/game/join", json=JOIN)
        wait_until(lambda: node.client().get("/healthz").status_code == 503)
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert "Answered 503 for '/api/v1/game/join'" in node.log


def test_open_streams_leave_the_pool_to_other_requests(start_cluster):
    cluster = start_cluster()
    program = Program(cluster, via=cluster.nodes[0])
    with ExitStack() as streams:
        for _ in range(25):
            streams.enter_context(raw_stream(program))
        assert program.client.account.get()["id"] == program.id
