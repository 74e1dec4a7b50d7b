"""Serves `/static/` ahead of Django.

`find_file` and `FileServerASGI` are ServeStatic's insides, so pyproject.toml bounds its version.
tests/assets/test_static_files.py tests what they do.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI
from servestatic.asgi import FileServerASGI

from gamehall.bundles.manifest import BUILT_DIR
from gamehall.bundles.storage import current_manifest
from gamehall.web import AsgiApp, Message, Receive, Scope, Send

BUILT_FILE = re.compile(rf"{BUILT_DIR}/.+\.[0-9a-f]{{12}}\.\w+")
PATHSEND = "http.response.pathsend"


class StaticFiles:
    """Built files never change: browsers keep them for good, and the server keeps them in memory.

    Any other file is looked up afresh and revalidated, so that an edit or an upgrade shows at once.
    """

    def __init__(self, app: AsgiApp) -> None:
        self._app = app
        self._built: dict[str, FileServerASGI] = {}
        self._files = ServeStaticASGI(app, max_age=0, autorefresh=True)
        searchers: Any = finders.get_finders()
        for storage in reversed([each for one in searchers for each in one.storages.values()]):
            self._files.add_files(storage.location, prefix=settings.STATIC_URL)
        # A checkout bundles now, so that its first visitor doesn't wait for that.
        current_manifest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(settings.STATIC_URL):
            return await self._app(scope, receive, send)
        scope = {**scope, "headers": [_as_strong_etag(*header) for header in scope["headers"]]}
        if built := self._find_built(scope["path"]):
            # ServeStatic then names the file to send, where it would start a thread to read it.
            scope["extensions"] = {PATHSEND: {}}
            await built(scope, receive, lambda message: send(_with_content(message)))
        else:
            await self._files(scope, receive, send)
        return None

    def _find_built(self, path: str) -> FileServerASGI | None:
        is_built = BUILT_FILE.fullmatch(path.removeprefix(settings.STATIC_URL))
        if path not in self._built and is_built and (file := self._files.find_file(path)):
            self._built[path] = FileServerASGI(file)
        return self._built.get(path)


def _as_strong_etag(name: bytes, value: bytes) -> tuple[bytes, bytes]:
    """A proxy that compresses a file weakens its ETag, and ServeStatic compares ETags as text."""
    return name, value.removeprefix(b"W/") if name == b"if-none-match" else value


def _with_content(message: Message) -> Message:
    if message["type"] != PATHSEND:
        return message
    return {"type": "http.response.body", "body": _read(message["path"])}


@lru_cache(maxsize=256)
def _read(file: str) -> bytes:
    return Path(file).read_bytes()
