"""Serves `/static/` ahead of Django."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

from gamehall.web import AsgiApp


def with_static_files(app: AsgiApp) -> AsgiApp:
    # Browsers revalidate by ETag, so that an upgrade never mixes old and new modules.
    files: Any = ServeStaticASGI(app, max_age=0, autorefresh=settings.DEBUG)
    searchers: Any = finders.get_finders()
    for storage in reversed([each for finder in searchers for each in finder.storages.values()]):
        files.add_files(storage.location, prefix=settings.STATIC_URL)
    served: AsgiApp = files
    return served
