"""A slip gets advice that is true for it, with its line, in both Pythons."""

import re
from io import StringIO

import pytest
from playwright.sync_api import expect

from gamehall.workshop.advice import SENTENCES
from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.bot import Bot
from tests.workshop.pages import open_editor, run
from tests.workshop.playing import answer_of, new_trial
from tests.workshop.slips import FAULTS, HINTS, condition, turn


def outcome_of(source):
    """The fault of a short trial, or else its hint."""
    trial, player = new_trial("dogs", find_game("dogs").lesson("corner").map), Bot(source, 1)
    while not trial.simulation.is_over:
        if fault := trial.take(0, player.reply(trial.state(0))):
            return fault
        trial.advance()
    return trial.hint_for(source)


@pytest.mark.parametrize(("source", "line", "words"), FAULTS + HINTS)
def test_a_slip_is_named_with_its_line(source, line, words, monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO())
    found = outcome_of(source)
    sentence = SENTENCES[found.advice.slip].replace("`", "") % found.advice.words
    assert words in sentence
    assert found.line == line


@pytest.mark.parametrize(
    "source",
    [
        turn("return x y"),
        turn("x = "),
        turn("x + 1 = x"),
        turn("y = x // 2 y"),
        condition("if x > 16 and:"),
        turn("len(x, y)"),
        turn('int("R")'),
        turn('return "right"'),
        turn("raise KeyError(1)"),
        turn("(1, 2)[2]"),
    ],
)
def test_without_evidence_there_is_no_advice(source):
    assert outcome_of(source).advice is None


@pytest.mark.parametrize(
    "source",
    [
        turn('print("R")', 'return "R"'),
        turn('print("")', 'print("hello")', 'return "R" if x < 1 else None'),
        turn('return "R"').replace(" ", "\xa0"),
        turn('return "R"').replace("    ", "\xa0 \xa0 "),
        turn('return\u3000"R"\u200b'),
    ],
)
def test_a_bot_with_one_reading_plays_without_a_word(source):
    assert outcome_of(source) is None


def test_a_text_keeps_its_odd_spaces():
    assert answer_of('def turn(state):\n    return "a\xa0b"') == "a\xa0b"


FINITE = {
    "@functools.cache\ndef a(n): return n and 1 + a(n - 1)": "a(450)",
    "@functools.lru_cache(maxsize=9)\ndef b(n): return n and 1 + b(n - 1)": "b(450)",
    "def c(n): return n and 1 + max(c(m) for m in [n - 1])": "c(225) * 2",
    "def d(n): return n and 1 + sum(map(d, [n - 1]))": "d(225) * 2",
}
"""Recursion through what Python has in C, each with a call that gives 450."""
DEEP_BOT = "\n".join(
    [
        "import functools",
        *FINITE,
        f"assert [{', '.join(FINITE.values())}] == [450] * {len(FINITE)}",
        turn('return "R"'),
    ]
)
ENDLESS = [
    "import functools\n@functools.cache\ndef deep(n):\n    return deep(n + 1)",
    "def near(n): return n\ndef deep(n):\n    near(n)\n    return sorted([n], key=deep)",
]
"""In line 4."""


def test_deep_recursion_plays():
    assert outcome_of(DEEP_BOT) is None


@pytest.mark.parametrize("function", ENDLESS)
def test_endless_recursion_fails_on_the_line_that_recurs(function):
    fault = outcome_of(f"{function}\n{turn('deep(0)')}")
    assert (fault.line, fault.advice.slip) == (4, "recursion")


@pytest.mark.slow
def test_the_editor_says_the_same(hall, open_page):
    page = open_editor(open_page, hall, "dogs/lessons/corner/", allow="fatal error|call stack")
    notice = page.locator("#fault")
    endless = [(f"{each}\n{turn('deep(0)')}", 4, "RecursionError") for each in ENDLESS]
    for source, line, words in FAULTS + HINTS + endless:
        run(page, source)
        expect(notice).to_contain_text(words)
        expect(notice.locator("h3")).to_have_text(re.compile(f" line {line}$"))
    run(page, DEEP_BOT)
    expect(page.locator("#outcome")).to_contain_text("At the end of seed 1")
    expect(notice).to_be_empty()
