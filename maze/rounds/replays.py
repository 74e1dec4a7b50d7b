"""Puts the runners' names of today into a recorded replay."""

import gzip
from collections.abc import Mapping

import msgspec


class _Replay(msgspec.Struct, rename="camel"):
    version: int
    maze: msgspec.Raw
    log: list[msgspec.Raw]
    """Left undecoded: a long round has thousands of frames, and only a few entries hold a name."""
    duration_ms: int
    winner: int | None


def with_names(gzipped: bytes, names: Mapping[int, str]) -> bytes:
    """The replay with these names for these runner ids."""
    replay = msgspec.json.decode(gzip.decompress(gzipped), type=_Replay)
    is_changed = False
    for index, entry in enumerate(replay.log):
        if bytes(entry).startswith(b'["runner"'):
            kind, time, runner, name, is_bot = msgspec.json.decode(entry)
            if names.get(runner, name) != name:
                renamed = msgspec.json.encode([kind, time, runner, names[runner], is_bot])
                replay.log[index], is_changed = msgspec.Raw(renamed), True
    return gzip.compress(msgspec.json.encode(replay), compresslevel=4) if is_changed else gzipped
