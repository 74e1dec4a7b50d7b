"""A variable means what it says, or is refused by name."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from gamehall.env import env


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (env.str, "$ecret", "$ecret"),
        (env.str, "$$HOME", "$$HOME"),
        (env.str, r"\$a\nb ", r"\$a\nb "),
        (env, "$ecret", "$ecret"),
        (env.list, "$a,b", ["$a", "b"]),
        (env.list, " a.test , b.test,", ["a.test", "b.test"]),
        (env.bool, " Yes", True),
        (env.bool, "off", False),
        (env.bool, "", False),
        (env.float, "1e3", 1000),
        (env.float, "0,5", 0.5),
        (env.int, " 12 ", 12),
    ],
)
def test_a_value_is_read_as_it_is_written(monkeypatch, read, text, value):
    monkeypatch.setenv("GAMEHALL_THING", text)
    assert read("THING", default=None) == value


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (env.bool, "ture"),
        (env.bool, "$YES"),
        (env.float, "10 min"),
        (env.float, "nan"),
        (env.int, "$5"),
        (env.int, "many"),
    ],
)
def test_a_value_that_could_only_be_guessed_is_refused(monkeypatch, read, text):
    monkeypatch.setenv("GAMEHALL_THING", text)
    with pytest.raises(ImproperlyConfigured, match="GAMEHALL_THING has a bad value"):
        read("THING", default=None)


def test_a_default_that_starts_with_a_dollar_stays():
    assert env.str("THING", default="$ecret") == "$ecret"
