"""A language in which every marked sentence is in Greek letters, so that Latin ones stand out.

It takes the code of Greek, so that Django's own sentences and dates are not Latin either.
"""

import re
import string

import polib

from testkit.server import ROOT

CODE = "el"
_GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ")
_KEPT = re.compile(r"(%\(\w+\)[\d.]*[sdf]|%[sd]|\{\w+\}|<[^>]*>|&\w+;)")
_TEXTS = """() => {
  const NOT_PROSE = `script, style, noscript, code, pre, kbd, textarea, [translate=no],
    #cm-chessboard-sprite, #cm-chessboard-markers, #cm-chessboard-arrows`;
  const ATTRIBUTES = ["title", "alt", "placeholder", "aria-label", "data-confirm"];
  return [...document.querySelectorAll("title, body *")]
    .filter((element) => !element.closest(NOT_PROSE))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
    ]);
}"""


def in_greek(sentence):
    pieces = _KEPT.split(sentence)
    return "".join(piece if n % 2 else piece.translate(_GREEK) for n, piece in enumerate(pieces))


def install(data_dir):
    """Adds the language to a hall that is not yet started, as a host would add one."""
    folder = data_dir / "locale" / CODE / "LC_MESSAGES"
    folder.mkdir(parents=True)
    for source in (ROOT / "locale/de/LC_MESSAGES").glob("*.po"):
        catalogue = polib.pofile(source)
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: in_greek(entry.msgid), 1: in_greek(entry.msgid_plural)}
            else:
                entry.msgstr = in_greek(entry.msgid)
        catalogue.save(folder / source.name)


def texts_of(page):
    """All that the page shows, hides or gives to a screen reader, but for code."""
    return {text.strip() for text in page.evaluate(_TEXTS)}
