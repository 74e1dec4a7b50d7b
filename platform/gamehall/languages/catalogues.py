"""The .po files: compiling them, and finding what is wrong in them. Free of Django."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import polib

_PARTS = re.compile(r"%(?:\(\w+\))?[.\d]*[sdf%]|\{\w+\}|</?[a-z][^<>]*>")


def compile_changed(locale_dir: Path) -> None:
    """Needs no gettext, which most machines lack."""
    for source in locale_dir.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            # Another process may be starting too, and must not read half of the file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            polib.pofile(source).save_as_mofile(str(draft))
            draft.replace(compiled)


def find_faults(source: Path) -> Iterator[str]:
    """Each sentence that has no translation, or whose translation has other parts or markup."""
    for entry in polib.pofile(source):
        forms = [*entry.msgstr_plural.values()] if entry.msgid_plural else [entry.msgstr]
        if entry.fuzzy or not all(forms):
            yield f"not translated: {entry.msgid!r}"
            continue
        # Russian uses its first form for 21 too, so every form needs all parts of the plural.
        wanted = set(_PARTS.findall(entry.msgid_plural or entry.msgid))
        for form in forms:
            if differing := wanted ^ set(_PARTS.findall(form)):
                yield f"{' '.join(sorted(differing))} lost or added: {form!r}"
