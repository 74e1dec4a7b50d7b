"""Keeps the garbage collector's pauses, in which no room ticks, short."""

import gc
from contextlib import suppress
from pathlib import Path

from django.template import TemplateSyntaxError, engines

THRESHOLDS = 2000, 2, 1
"""A page leaves some 300 objects in cycles. Python's own thresholds let 70,000 pile up."""


def shorten_collections() -> None:
    """Call it once the hall has started. No collection looks at what is loaded by then."""
    _compile_templates()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)


def _compile_templates() -> None:
    for engine in engines.all():
        for folder in map(Path, engine.template_dirs):
            for file in folder.rglob("*.html"):
                # A faulty template is reported by the page that uses it.
                with suppress(TemplateSyntaxError, UnicodeError):
                    engine.get_template(file.relative_to(folder).as_posix())
