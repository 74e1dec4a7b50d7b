"""The check of the .po files. `.ci/run` runs it on the shipped ones, with `check_translations`."""

import polib
import pytest
from django.core.management import call_command

from gamehall.languages.catalogues import find_faults

POINTS = {"msgid": "One point", "msgid_plural": "%(count)s points"}
FAULTY = {
    "missing": {"msgid": "Play"},
    "fuzzy": {"msgid": "Play", "msgstr": "Spielen", "flags": ["fuzzy"]},
    "a lost part": {"msgid": "%(name)s won", "msgstr": "Gewonnen"},
    "a misspelt part": {"msgid": "%(name)s won", "msgstr": "%(Name)s gewinnt"},
    "lost markup": {"msgid": "<bdi>%(name)s</bdi> won", "msgstr": "%(name)s gewinnt"},
    "a missing form": POINTS | {"msgstr_plural": {0: "%(count)s очко", 1: ""}},
    "a form without its count": POINTS | {"msgstr_plural": {0: "Очко", 1: "%(count)s очка"}},
}


@pytest.mark.parametrize("kind", FAULTY)
def test_a_fault_is_found(tmp_path, kind):
    catalogue = polib.POFile()
    catalogue.append(polib.POEntry(msgid="%(a)s beat %(b)s", msgstr="%(b)s verlor gegen %(a)s"))
    catalogue.append(polib.POEntry(**FAULTY[kind]))
    catalogue.save(tmp_path / "django.po")
    assert len([*find_faults(tmp_path / "django.po")]) == 1


def test_refusals_are_collected_into_every_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "locale" / "de").mkdir(parents=True)
    (tmp_path / "game.py").write_text('Refused("full", "Full.")\npeer.close("idle", "Bye.")\n')
    call_command("makemessages", all=True, verbosity=0)
    faults = [*find_faults(tmp_path / "locale/de/LC_MESSAGES/django.po")]
    assert faults == ["not translated: 'Full.'", "not translated: 'Bye.'"]
