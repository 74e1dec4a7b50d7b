import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamehall.identity.names import parse_name, refuse_bot_mark, shorten
from gamehall.refusal import Refused

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("Anna", "Örjan", "Аня", "김민준", "ㅋㅋ", "迈克·乔丹", "محمد", "می\u200cنا", "श्रीराम"),
        *("<b>O'Neil</b>", "❤\ufe0f", f"Bo {FAMILY}", "👍🏽", "🇩🇪", SCOTLAND, "1\ufe0f\u20e3"),
        "\U0001fae8",  # An emoji that is newer than Python 3.11.
    ],
)
def test_any_script_and_emoji_are_welcome_as_typed(name):
    assert parse_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Ann\u00a0 Lee\n", "Ann Lee"),
        ("Ａｎｎ", "Ann"),
        ("𝐀𝐧𝐧", "Ann"),
        ("O\u0308do\u0308n", "Ödön"),
        ("Ann\u2800", "Ann"),
    ],
)
def test_a_name_has_one_spelling(typed, name):
    assert parse_name(typed) == name


@pytest.mark.parametrize(
    "name",
    [
        *("\u200b", "\u2800\u2800", "\u3164", "\uffa0", "\u115f", "\u3000", "\u0301", "\ufffc"),
        *("Ann\u200b", "A\u00adnn", "Ann\u200d", "Ann\ufe0f", "Ann1\ufe0f", "\u202ennA", "A\ud800"),
        *("Anna ✓", "Anna ✔\ufe0f", "Anna ✅", "Anna √", "Ann\U000e0061", "\ufdfa" * 2),
    ],
)
def test_what_cannot_be_seen_or_forges_the_mark_is_refused(name):
    with pytest.raises(Refused, match=r"^A name"):
        parse_name(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Pip [bot]", "[BOT] Pip", "Pip[bot]", "Pip (bot)", "Pip {Bot}", "Pip <bot>", "Pip |bot|"),
        *("Pip ［ｂｏｔ］", "Pip 【bot】", "Pip [ b.o-t ]", "Pip [b0t]", "Pip [böt]", "Pip [bot"),
        *(
            "Pip [b\N{CYRILLIC SMALL LETTER O}t]",
            "Pip [ВОТ]",
            "Pip [ΒΟΤ]",
            "Pip [ʙᴏᴛ]",
            "Pip [бот]",
        ),
    ],
)
def test_a_person_cannot_wear_a_bots_mark(name):
    with pytest.raises(Refused, match="marks a bot"):
        refuse_bot_mark(parse_name(name))


@pytest.mark.parametrize("name", ["Bot", "Abbot", "Robot (2)", "Pip [boat]", "(Botond)", "Bo T."])
def test_the_letters_of_the_mark_alone_are_no_mark(name):
    assert refuse_bot_mark(name) is None


@given(st.text(st.characters() | st.sampled_from(" \u200d\ufe0f\u0301❤·ㅋ´1"), max_size=25))
def test_a_name_that_was_accepted_stays_as_it_is(typed):
    try:
        name = parse_name(typed)
    except Refused:
        return
    assert parse_name(name) == name
    assert 1 <= len(name) <= 20


def test_shortening_cuts_no_emoji_in_two():
    assert shorten("Alexandria Lee-Ng " + FAMILY).strip() == "Alexandria Lee-Ng"
