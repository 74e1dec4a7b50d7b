"""What a build made. All paths are relative to static/."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec

BUILT_DIR = "built"


class Manifest(msgspec.Struct, frozen=True):
    """The empty one stands for no bundles: every file is then served as it was written."""

    version: Literal[1] = 1
    paths: dict[str, str] = {}
    """The built file, by its source."""
    imports: dict[str, str] = {}
    """The built file, by the name that scripts import."""
    needs: dict[str, list[str]] = {}
    """The other built files that a bundle loads."""
    sources: dict[str, str] = {}
    """The SHA-256 of each file that the build read."""

    def with_needs(self, sources: Iterable[str]) -> list[str]:
        """All that a browser fetches for these sources, each file once."""
        paths = [self.paths.get(source, source) for source in sources]
        for path in paths:
            paths.extend(need for need in self.needs.get(path, ()) if need not in paths)
        return list(dict.fromkeys(paths))


def read_manifest(static_dir: Path) -> Manifest:
    content = (static_dir / BUILT_DIR / "manifest.json").read_bytes()
    return msgspec.json.decode(content, type=Manifest)
