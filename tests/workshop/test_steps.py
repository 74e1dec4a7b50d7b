"""A bot's time is counted in steps of its own code."""

import pytest

from gamehall.workshop.trials import steps
from gamehall.workshop.trials.bot import Bot
from gamehall.workshop.trials.pace import more_patience
from tests.workshop.playing import answer_of


@pytest.fixture
def _short_turns(monkeypatch):
    monkeypatch.setattr(steps, "TURN_STEPS", 200_000)


@pytest.mark.usefixtures("_short_turns")
@pytest.mark.parametrize(
    ("endless", "lines"),
    [
        ("while True: pass", [3]),
        ("for _ in itertools.count(): pass", [3]),
        ("[0 for _ in itertools.count() if False]", [3]),
        ("any(False for _ in [1] for _ in itertools.count())", [3]),
        ("any(map(lambda _: False, itertools.count()))", [3]),
        ("while True: time.sleep(1)", [3]),
        ("def fork(n): return n and fork(n - 1) + fork(n - 1)\n    fork(99)", [3, 4]),
        ("try:\n        while True: pass\n    except: return 'L'", [4]),
        ("while 1:\n        try:\n            while 1 < 2: pass\n        except: pass", [5]),
    ],
)
def test_endless_work_is_stopped_on_its_line(endless, lines):
    fault = Bot(f"import itertools, time\ndef turn(state):\n    {endless}", 1).reply("{}").fault
    assert (fault.kind, [fault.line, *fault.callers]) == ("tooSlow", lines)


def test_a_turn_has_three_seconds_and_a_trial_thirty():
    source = "from time import sleep\ndef turn(seconds):\n    sleep(seconds)"
    assert Bot(source, 1).reply("3.01").fault.kind == "tooSlow"
    in_trial, in_room = Bot(source, 1), Bot(source, 1, is_endless=True)
    assert [in_trial.reply("2.99").fault for _ in range(10)] == [None] * 10
    assert in_trial.reply("2.99").fault.kind == "outOfTime"
    assert [in_room.reply("2.99").fault for _ in range(20)] == [None] * 20


def test_a_bot_that_thinks_until_its_clock_says_stop_always_gets_equally_far():
    source = """
import time
def turn(state):
    began, ideas = time.time(), 0
    while time.time() < began + 0.01:
        ideas += 1
    return ideas"""
    assert answer_of(source) == answer_of(source) > 1000


def test_counting_leaves_a_bots_meaning_alone():
    source = '''
"""A docstring comes first."""
from __future__ import annotations
from enum import Enum

class Way(Enum):
    items = 1

class Bag:
    sizes = [size for size in range(3) if size]
    def __init__(self):
        """Only a docstring."""
    def keys(self):
        yield from self.sizes

def turn(state):
    next, bag = "mine", Bag()
    bag.items = [5]
    bag.items += [6]
    match Way(1):
        case Way.items:
            for size in bag.keys():
                continue
            else:
                return [next, size, bag.items, Bag.__init__.__doc__, (lambda: 0)(), [*bag.keys()]]
'''
    assert answer_of(source) == ["mine", 2, [5, 6], "Only a docstring.", 0, [1, 2]]


def test_a_fault_by_the_clock_stands_only_after_a_play_that_suited_the_computer():
    def clock(*sample_s):
        return iter([reading for each in sample_s for reading in (0, each)]).__next__

    fast, slow, stood_still = [0.001] * 5, [1] * 5, [0.001, 0.001, 600, 0.001, 0.001]
    assert more_patience(1, clock(*fast)) == more_patience(1, clock(*stood_still)) == 1.5
    assert more_patience(1.5, clock(*fast)) == 0
    patience = more_patience(1.5, clock(*slow))
    assert patience > 10
    assert more_patience(patience, clock(*slow)) == 0
