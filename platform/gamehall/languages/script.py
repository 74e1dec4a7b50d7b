"""The catalogue of the pages' scripts, which a browser fetches once for a language."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from gamehall.languages.choice import first_supported

A_YEAR_S = 365 * 24 * 3600


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog().get(HttpRequest()).content


@cache
def _version(language: str) -> str:
    return sha256(_script(language)).hexdigest()[:12]


def script_url(language: str) -> str:
    return reverse("javascript-catalog", query={"language": language, "v": _version(language)})


@login_not_required
@require_safe
@gzip_page
def serve_script(request: HttpRequest) -> HttpResponse:
    language = first_supported([request.GET.get("language", "")]) or settings.LANGUAGE_CODE
    response = HttpResponse(_script(language), "text/javascript; charset=utf-8")
    # A page from before an upgrade asks for another version.
    if request.GET.get("v") == _version(language):
        patch_cache_control(response, public=True, immutable=True, max_age=A_YEAR_S)
    return response
