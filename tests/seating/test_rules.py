"""When a pupil is stuck, and what the projector leaves of their name."""

from datetime import UTC, datetime, timedelta

import pytest

from gamehall.seating.masking import without_names
from gamehall.seating.rules import Error, Record

SLIP = Error("syntax", "SyntaxError", 2, 'retrun "R"')


def at(minute):
    return datetime(2027, 1, 4, 9, tzinfo=UTC) + timedelta(minutes=minute)


def after(*errors):
    record = Record(since=at(0))
    for error in errors:
        record = record.after_error(error)
    return record


def is_stuck(record, minute=1, has_goal=True):
    return record.is_stuck(at(minute), has_goal=has_goal)


def test_the_same_error_three_times_is_stuck_though_its_line_moves_or_changes():
    assert not is_stuck(after(SLIP, SLIP))
    moved, changed = Error("syntax", "", 5, SLIP.code), Error("syntax", "", 5, 'retrn "R"')
    assert is_stuck(after(SLIP, moved, changed))


def test_different_errors_are_stuck_only_at_the_sixth():
    errors = [Error("error", "NameError", line, f"x{line}") for line in range(1, 7)]
    assert not is_stuck(after(*errors[:5]))
    assert is_stuck(after(*errors))


def test_a_run_that_ends_well_after_errors_is_further():
    record = after(SLIP, SLIP, SLIP).after_figure(0, at(8))
    assert (record.error, record.minutes(at(11)), is_stuck(record, 11)) == (None, 3, False)


def test_only_a_better_figure_is_further_and_a_lucky_run_does_not_hide_a_better_check():
    record = after().after_figure(90, at(1)).after_figure(90, at(2))
    record = record.after_figure(40, at(3), is_check=True)
    assert record.since == at(0)
    assert record.after_figure(41, at(4), is_check=True).since == at(4)
    assert record.after_figure(91, at(5)).since == at(5)


def test_time_counts_only_against_a_goal():
    assert [is_stuck(after(), minute) for minute in (9, 10)] == [False, True]
    assert not is_stuck(after(), 60, has_goal=False)


def test_time_elsewhere_does_not_count_and_a_long_break_clears_the_tile():
    record = after(SLIP)
    assert record.after_break(at(4), at(24)).minutes(at(25)) == 5
    assert record.after_break(at(4), at(35)) == Record(since=at(35))


@pytest.mark.parametrize(
    ("name", "source", "shown"),
    [
        ("Anna Lee", "# by ANNA lee, Annas bot", "# by ___ ___, ___ bot"),
        ("Anna Lee", "annaSpeed = anna_lee = annalee", "___Speed = _______ = ___"),
        ("Anna Lee", 'print("Hi\\nAnna")', 'print("Hi\\n___")'),
        ("Anna Lee", '"""Anna\nnever closed it', '"""___\nnever closed it'),
        ("Max", 'print(f"Max {max(1, 2)}", max([3]))', 'print(f"___ {max(1, 2)}", max([3]))'),
        ("Анна", "# сделано Анной", "# сделано ___"),
        ("김민준", "# 민준이의 봇", "# ___ 봇"),
        ("Pos", 'state["pos"]  # Pos', 'state["pos"]  # ___'),
    ],
)
def test_a_name_is_taken_out_of_code(name, source, shown):
    assert without_names(source, [name], ["pos"]) == shown


def test_a_name_that_python_needs_stays_in_code():
    source = "import random\ndef turn(state):\n    return [random.random()].pop() if state else 0"
    assert without_names(source, ["Random Pop", "Else Turn"]) == source
