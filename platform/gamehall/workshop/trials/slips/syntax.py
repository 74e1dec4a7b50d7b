"""Slips that keep Python from reading a bot."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from math import inf

from gamehall.workshop.trials.compiling import without_invisibles
from gamehall.workshop.trials.replies import Advice
from gamehall.workshop.trials.slips import spelling

_MESSAGES = {
    r"'return' outside function": "returnOutside",
    r"expected an indented block after .* on line (?P<line>\d+)": "emptyBlock",
    r"unexpected indent": "indented",
    r"unindent does not match": "unaligned",
    r"inconsistent use of tabs": "tabs",
    r"'(?P<bracket>.)' was never closed": "unclosed",
    r"unmatched '(?P<bracket>.)'": "unopened",
    r"closing parenthesis '(?P<wrong>.)' does not match .* '(?P<bracket>.)'": "mismatched",
    r"unterminated .*string literal": "openQuote",
}
"""Those of Python's messages that leave one reading, and are alike in all its versions."""

_REPAIRS = [
    (r"(\b(if|elif|while|return)\b.*?[^=!<>])=(?! ?[=<>!])", r"\1==", "equals"),
    (r"(?<=[^\s:;])(?=\s*(#[^\"']*)?$)", ":", "colon"),
    (r";(?=\s*$)", ":", "written"),
    (r"\b(else ?if|elsif)\b", "elif", "written"),
    (r"\belse(?= +[^\s:])", "elif", "elseCondition"),
    (r"    (?=el(se|if)\b)", "", "elseAstray"),
    (r"^(?=\s*el(se|if)\b)", "    ", "elseAstray"),
    (r"(?<=def turn)(?=\s*:)", "(state)", "parameters"),
    (r"^(?=turn\(.*\):)", "def ", "def"),
    (r"\bfunction\b", "def", "written"),
    (r"\bprint +([^\s(=].*)", r"print(\1)", "written"),
    (r"=>|> =", ">=", "written"),
    (r"=<|< =", "<=", "written"),
    (r"<>|=!|!==", "!=", "written"),
    (r"===|= =", "==", "written"),
    (r"&&", " and ", "written"),
    (r"\|\|", " or ", "written"),
    (r"!(?!=)", "not ", "written"),
    (r"(\w+)([+-])\2", r"\1 \2= 1", "written"),
    (r"(^|(?<=[:\"]))\s*//", " #", "written"),
    (r"`", '"', "written"),
]
"""What to look for in the line, what to put in its place, and the slip if Python then reads on."""

_MOST_ATTEMPTS = 40


def advise_on_syntax(error: SyntaxError, source: str) -> Advice | None:
    if found := re.match(r"invalid .*character .*U\+(\w+)", error.msg):
        return spelling.odd_character(chr(int(found[1], 16)))
    return _by_repair(without_invisibles(source)) or _by_message(error.msg)


def _by_message(message: str) -> Advice | None:
    for pattern, slip in _MESSAGES.items():
        if found := re.match(pattern, message):
            return Advice(slip, found.groupdict())
    return None


def _by_repair(source: str) -> Advice | None:
    lines, number = source.split("\n"), _unreadable_line(source)
    if number > len(lines):
        return None
    index = int(number) - 1
    for advice, line in islice(_one_or_two_repairs(lines[index]), _MOST_ATTEMPTS):
        if _unreadable_line("\n".join([*lines[:index], line, *lines[index + 1 :]])) > number:
            return advice
    return None


def _unreadable_line(source: str) -> float:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        return error.lineno or 1
    return inf


def _one_or_two_repairs(line: str) -> Iterator[tuple[Advice, str]]:
    yield from _repairs(line)
    for advice, repaired in _repairs(line):
        yield from ((advice, twice) for _, twice in _repairs(repaired))


def _repairs(line: str) -> Iterator[tuple[Advice, str]]:
    for pattern, replacement, slip in _REPAIRS:
        for found in re.finditer(pattern, line):
            right = found.expand(replacement)
            words = {"wrong": found[0].strip(), "right": right.strip()}
            yield Advice(slip, words), line[: found.start()] + right + line[found.end() :]
    for word in dict.fromkeys(re.findall(r"\w\w+", line)):
        if not keyword.iskeyword(word) and (meant := spelling.meant_by(word, keyword.kwlist)):
            yield spelling.misspelt(word, meant), re.sub(rf"\b{word}\b", meant, line)
    for character in dict.fromkeys(line):
        if not character.isalpha() and spelling.plain(character) != character:
            repaired = line.replace(character, spelling.plain(character))
            yield spelling.odd_character(character), repaired
