"""What must hold for every route that writes, whichever of two requests overtakes the other."""

import os
import re
from contextlib import closing
from typing import NamedTuple

from tests.races.racing import Pupil, form, overtake, trace

LOGS = {"gamehall_loginsession", "django_admin_log"}
"""Each request may add a row of its own here."""


class Effect(NamedTuple):
    outcome: object
    added: dict
    """How many rows each table has gained."""


def race(hall, script):
    # The hall looks after each running night every second, and the scripts start hundreds.
    hall.sql("update gamehall_nightstage set status = 'skipped' where status = 'running'")
    log_before = len(hall.log)
    steps, tables, in_turn = _send_twice_in_turn(hall, script)

    numbers = range(1, len(steps) + 1)
    writes = _sample([number for number in numbers if steps[number - 1] == "w"], 2)
    reads = _sample([number for number in numbers if steps[number - 1] == "r"], 1)
    if tables or in_turn.outcome is not None:
        _twice_acts_as_in_turn(hall, script, writes or [0], in_turn)
    _a_deletion_leaves_no_name(hall, script, [*reads, *writes] or [0])
    assert "Traceback" not in hall.log[log_before:], _last_fault(hall)


def _sample(steps, most):
    """Evenly spread, and with the last. All of them would take several times as long."""
    if os.environ.get("GAMEHALL_RACE_EVERY_STEP") or len(steps) <= most:
        return steps
    return [steps[len(steps) * part // most - 1] for part in range(1, most + 1)]


def _send_twice_in_turn(hall, script):
    """The steps of the first request, the tables that it wrote to, and the `Effect` of both."""
    pupil = Pupil(hall)
    order = script(pupil)
    send, sizes, outcome = order.prepare(pupil), _sizes(pupil, hall.tables()), _outcome(order)
    answer, steps, tables = trace(send)
    is_for_browsers = (order.method, answer.status_code) == ("GET", 406)
    assert is_for_browsers or not answer.is_error, answer.text
    if order.outcome:
        assert order.outcome() != outcome, "The script's request has not changed its outcome."
    else:
        assert tables or order.method == "GET", "The script's request has written nothing."
    _check(hall, send())
    return steps, tables, _effect(pupil, order, {table: sizes[table] for table in tables - LOGS})


def _twice_acts_as_in_turn(hall, script, steps, in_turn):
    for step in steps:
        pupil = Pupil(hall)
        order = script(pupil)
        send, sizes = order.prepare(pupil), _sizes(pupil, in_turn.added)
        _check(hall, *overtake(send, send, step))
        raced = _effect(pupil, order, sizes)
        assert raced.outcome == in_turn.outcome, f"overtaken at step {step}"
        for table, most in in_turn.added.items():
            assert raced.added[table] <= most, f"overtaken at step {step}: {table}"


def _effect(pupil, order, sizes_before):
    sizes = _sizes(pupil, sizes_before)
    return Effect(_outcome(order), {table: sizes[table] - sizes_before[table] for table in sizes})


def _outcome(order):
    return order.outcome() if order.outcome else None


def _a_deletion_leaves_no_name(hall, script, steps):
    deleted = []
    for step in steps:
        pupil = Pupil(hall)
        order = script(pupil)
        deletion = order.deletion or form("/profile/delete/")
        delete, log_before = deletion.prepare(pupil), len(hall.log)
        answers = list(overtake(order.prepare(pupil), delete, step))
        if any(each.status_code == 503 for each in answers) and "deadlock" in hall.log[log_before:]:
            # PostgreSQL has undone one of the two, whose sender is told to try again.
            answers = [each for each in answers if each.status_code != 503] + [delete()]
        _check(hall, *answers)
        if answers[-1].status_code == 409 and not order.deletion:
            assert not hall.sql("select 1 from gamehall_player where id = ?", pupil.id), step
        # A request that brings the name along, and comes second, makes a new guest of that name.
        if not hall.sql("select 1 from gamehall_player where name = ?", pupil.name):
            deleted.append(pupil.name)
    with closing(hall.connect()) as database:
        for table in hall.tables():
            rows = str(database.execute(f"select * from {table}").fetchall())
            assert not [name for name in deleted if name in rows], table


def _check(hall, *answers):
    for answer in answers:
        assert not answer.is_server_error, f"{answer.request}: {_last_fault(hall)}"
        assert "Bad Request (400)" not in answer.text, f"{answer.request} is told nothing"


def _last_fault(hall):
    """The end of the log, without the frames of libraries."""
    return re.sub(r".*site-packages.*\n(    .*\n)*|.*overtaken.*\n", "", hall.log[-30_000:])[-900:]


def _sizes(pupil, tables):
    # A game that an earlier script left running may end at any moment, and store its results.
    only = {"gamehall_result": f"where player_id is null or player_id >= {pupil.id}"}
    counts = [f"select '{table}', count(*) from {table} {only.get(table, '')}" for table in tables]
    return dict(pupil.hall.sql(" union ".join(counts))) if tables else {}
