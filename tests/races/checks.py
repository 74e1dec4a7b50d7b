"""What must hold for every route, whichever of two requests overtakes the other, and wherever."""

import os
import re
from contextlib import closing

from tests.races.racing import Pupil, form, overtake, trace

LOGS = {"gamehall_loginsession", "django_admin_log"}
"""Each request may add a row of its own here."""


def race(hall, script):
    # The hall looks after each running night every second, and the scripts start hundreds.
    hall.sql("update gamehall_nightstage set status = 'skipped' where status = 'running'")
    log_before = len(hall.log)
    pupil = Pupil(hall)
    order = script(pupil)
    answer, steps, tables = trace(order.prepare(pupil))
    if order.is_bare:
        _check(hall, answer)
    else:
        is_for_browsers = (order.method, answer.status_code) == ("GET", 406)
        assert is_for_browsers or not answer.is_error, answer.text

    numbers = range(1, len(steps) + 1)
    writes = _sample([number for number in numbers if steps[number - 1] == "w"], 3)
    reads = _sample([number for number in numbers if steps[number - 1] == "r"], 2)
    if tables or (order.method == "POST" and answer.status_code != 405):
        _twice_acts_as_in_turn(hall, script, [0, *writes], tables - LOGS)
    if steps or not order.is_bare:
        _a_deletion_leaves_no_name(hall, script, [*reads, *writes] or [0])
    assert "Traceback" not in hall.log[log_before:], _last_fault(hall)


def _sample(steps, most):
    """Evenly spread, and with the last. All of them would take several times as long."""
    if os.environ.get("GAMEHALL_RACE_EVERY_STEP") or len(steps) <= most:
        return steps
    return [steps[len(steps) * part // most - 1] for part in range(1, most + 1)]


def _twice_acts_as_in_turn(hall, script, steps, tables):
    def effect(send_twice):
        pupil = Pupil(hall)
        order = script(pupil)
        before = _sizes(hall, tables)
        _check(hall, *send_twice(order.prepare(pupil)))
        added = {table: size - before[table] for table, size in _sizes(hall, tables).items()}
        return added, order.outcome()

    most_added, outcome = effect(lambda send: (send(), send()))
    for step in steps:
        added, raced_outcome = effect(lambda send, step=step: overtake(send, send, step))
        assert raced_outcome == outcome, f"overtaken at step {step}"
        assert all(added[table] <= most_added[table] for table in tables), (step, added, most_added)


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


def _sizes(hall, tables):
    counts = [f"select '{table}', count(*) from {table}" for table in tables]
    return dict(hall.sql(" union ".join(counts))) if tables else {}
