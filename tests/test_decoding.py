"""A user's file reads as it was written, however Windows saved it."""

from io import BytesIO

import pytest

from gamehall.decoding import decode_file, decode_stream

NAMES = {"cp1252": "Jürgen Weiß", "cp1251": "Пётр Морозов", "cp949": "김민준"}
FILES = [
    "1;{0}\r\n",
    '[White "{0}"]\r\n\r\n1. e4 e5 *\r\n',
    '# {0}\r\ndef turn(state):\r\n    return "R"\r\n',
]


@pytest.mark.parametrize("form", FILES, ids=["list", "PGN", "bot"])
@pytest.mark.parametrize("code_page", NAMES)
def test_a_short_file_is_read_in_unicode_and_in_its_code_page(form, code_page):
    text = form.format(NAMES[code_page])
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16"):
        assert decode_file(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_name_may_stand_at_the_end_of_a_long_file(encoding):
    text = "1. e4 e5 *\n" * 30_000 + '[White "Jürgen Weiß"]\n'
    assert decode_file(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "x", "x = 1\f\n", 'print("\x1b[0m")\n'])
def test_plain_ascii_is_text_even_with_control_characters(text):
    assert decode_file(text.encode()) == text


@pytest.mark.parametrize("content", [bytes(range(256)), "Ann".encode("utf-16")[:-1]])
def test_a_damaged_file_has_no_text(content):
    assert decode_file(content) is None


@pytest.mark.parametrize("shift", range(3))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_a_stream_is_read_whole_wherever_its_start_cuts_a_letter(encoding, shift):
    text = "1" * shift + "김민준, 박서연\n" * 2000
    assert decode_stream(BytesIO(text.encode(encoding))).read() == text
