"""Django's `handler400` and `handler500`, for what is raised outside a view or by Django itself."""

import sys

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.views import defaults

from gamehall.refusal import Refused
from gamehall.web.refusals import refusal_behind, refusal_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        refusal = Refused(
            "badRequest",
            "A form may have %(fields)s fields and %(files)s files.",
            fields=settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
            files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        )
    else:
        refusal = refusal_behind(exception) or Refused(
            "badRequest", "The hall could not act on this request. Reload the page and try again."
        )
    return refusal_response(request, refusal)


def server_error(request: HttpRequest) -> HttpResponse:
    refusal = refusal_behind(sys.exception())
    return refusal_response(request, refusal) if refusal else defaults.server_error(request)
