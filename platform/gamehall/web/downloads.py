"""Files to save: JSON, and those too long to be made before the first byte is sent."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, Iterator
from pathlib import Path

import msgspec
from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header

CHUNK_CHARS = 64 * 1024


def as_attachment(filename: str) -> dict[str, str]:
    """The header that has a browser save the answer."""
    return {"Content-Disposition": content_disposition_header(True, filename) or ""}


def to_json(data: object) -> str:
    # With an indent of its own, `json` would fall back from C to Python.
    return msgspec.json.format(json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False))


def json_download(filename: str, data: dict[str, object]) -> HttpResponse:
    return HttpResponse(to_json(data), "application/json", headers=as_attachment(filename))


def streamed_download(filename: str, content_type: str, pieces: Iterable[str]) -> HttpResponseBase:
    """`pieces` are made in English, in a thread, and may query. A short file is sent whole."""
    rest, headers = iter(pieces), as_attachment(filename)

    async def chunks(chunk: str) -> AsyncIterator[str]:
        while chunk:
            yield chunk
            chunk = await sync_to_async(_next_chunk)(rest)

    first = _next_chunk(rest)
    if len(first) < CHUNK_CHARS:
        return HttpResponse(first, content_type, headers=headers)
    return StreamingHttpResponse(chunks(first), content_type, headers=headers)


def file_download(path: Path, content_type: str) -> HttpResponseBase:
    """Django's `FileResponse` would read the whole file into memory under ASGI."""

    async def chunks() -> AsyncIterator[bytes]:
        with await asyncio.to_thread(path.open, "rb") as file:
            while chunk := await asyncio.to_thread(file.read, CHUNK_CHARS):
                yield chunk

    headers = as_attachment(path.name) | {"Content-Length": str(path.stat().st_size)}
    return StreamingHttpResponse(chunks(), content_type, headers=headers)


def _next_chunk(pieces: Iterator[str]) -> str:
    chunk = ""
    with translation.override(None):
        for piece in pieces:
            chunk += piece
            if len(chunk) >= CHUNK_CHARS:
                break
    return chunk
