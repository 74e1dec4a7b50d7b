"""Serves someone's own client from `--www-root`."""

from mimetypes import guess_type
from pathlib import Path

from csp.decorators import csp_exempt
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe


def urls_of(root: Path) -> list[URLPattern]:
    return [re_path(r"^(?!api/)(?P<path>[\s\S]*)\Z", serve_file, {"root": root})]


@csrf_exempt
@csp_exempt()  # type: ignore[arg-type]  # Its stub allows a view no arguments.
@require_safe
def serve_file(request: HttpRequest, path: str, root: Path) -> HttpResponse:
    try:
        file = _find(root, path)
        status, content = 200, file.read_bytes()
        content_type = guess_type(file.name)[0] or "application/octet-stream"
    except (OSError, ValueError, RuntimeError):
        status, content, content_type = 404, b"File not found\n", "text/plain"
    body = b"" if request.method == "HEAD" else content
    return HttpResponse(body, content_type, status, headers={"Content-Length": len(content)})


def _find(root: Path, path: str) -> Path:
    file = root / path
    file = (file / "index.html" if file.is_dir() else file).resolve()
    if not (file.is_relative_to(root) and file.is_file()):
        raise FileNotFoundError(path)
    return file
