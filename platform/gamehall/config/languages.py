"""The languages that a hall speaks: English, and each one that has a folder of catalogues."""

from collections.abc import Iterable
from pathlib import Path

from django.conf import locale
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language


def find_languages(folders: Iterable[Path], default: str) -> list[tuple[str, str]]:
    """Each code, with the language's own name for itself."""
    found = (path.parent.name for folder in folders for path in folder.glob("*/LC_MESSAGES"))
    codes = ["en", *sorted({to_language(name) for name in found} - {"en"})]
    if default not in codes:
        raise ImproperlyConfigured(f"GAMEHALL_LANGUAGE must be one of {', '.join(codes)}.")
    return [(code, str(locale.LANG_INFO.get(code, {}).get("name_local", code))) for code in codes]
