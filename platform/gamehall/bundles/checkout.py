"""Keeps a checkout's bundles in step with its sources, so that an edit needs only a reload."""

import hashlib
import os
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from gamehall.bundles.manifest import BUILT_DIR, Manifest, read_manifest

GENERATED = (BUILT_DIR, "vendor")


class CheckoutBundles:
    def __init__(self, checkout: Path) -> None:
        self._checkout = checkout
        self._static = checkout / "static"
        self._manifest = Manifest()
        self._may_be_stale = True
        self._lock = Lock()

    def expire(self, **_: Any) -> None:
        """Have the next `manifest` look at the sources. A request that never asks pays nothing."""
        self._may_be_stale = True

    def manifest(self) -> Manifest:
        """Raises `ImproperlyConfigured` with the bundler's complaint if a source is broken."""
        with self._lock:
            if self._may_be_stale:
                self._may_be_stale = False
                try:
                    self._refresh()
                except BaseException:
                    self.expire()
                    raise
            return self._manifest

    def _refresh(self) -> None:
        sources = self._hash_sources()
        if self._manifest.sources == sources or self._load(sources):
            return
        # Several servers may run from one checkout, as in the tests.
        with FileLock(self._static / BUILT_DIR / ".lock"):
            if not self._load(sources):
                self._build()
                self._manifest = read_manifest(self._static)

    def _load(self, sources: dict[str, str]) -> bool:
        """Whether the bundles on disk are made from these sources."""
        with suppress(FileNotFoundError):
            self._manifest = read_manifest(self._static)
        return self._manifest.sources == sources

    def _build(self) -> None:
        command = ["node", "tools/bundle/main.js"]
        try:
            subprocess.run(command, cwd=self._checkout, check=True, capture_output=True, text=True)
        except FileNotFoundError as error:
            raise ImproperlyConfigured("A checkout needs Node.js to bundle static/.") from error
        except subprocess.CalledProcessError as error:
            raise ImproperlyConfigured(f"static/ cannot be bundled:\n{error.stderr}") from error

    def _hash_sources(self) -> dict[str, str]:
        """The same files as tools/bundle/main.js lists."""
        paths = [*self._list(""), *self._list("../tools/bundle/"), "../package-lock.json"]
        files = {path: f"{self._static}/{path}" for path in paths}
        return {path: _sha256(file, os.stat(file).st_ctime_ns) for path, file in files.items()}  # noqa: PTH116

    def _list(self, folder: str) -> Iterator[str]:
        for entry in os.scandir(self._static / folder):
            path = folder + entry.name
            if not entry.name.startswith(".") and path not in GENERATED:
                yield from self._list(f"{path}/") if entry.is_dir() else [path]


@lru_cache(maxsize=4096)
def _sha256(file: str, changed_ns: int) -> str:
    """`changed_ns` is there to have a file read again only after a change."""
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()
