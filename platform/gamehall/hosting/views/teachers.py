"""Invitations for new teachers, and links that reset a teacher's password."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamehall.classes.membership import hall_teachers
from gamehall.hosting.links import path_of
from gamehall.hosting.views.superusers import back_to, for_superusers
from gamehall.identity.models import OneTimeCode
from gamehall.identity.names import parse_name
from gamehall.identity.one_time_codes import Purpose, issue_code, open_codes
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned, unknown_action

MAX_NAME_LENGTH = 40


class RowForm(forms.Form):
    id = forms.IntegerField(min_value=1, max_value=2**31)


def teachers_context() -> dict[str, Any]:
    links = _open_links().select_related("user").order_by("-pk")
    return {"teachers": hall_teachers(), "links": [(code, path_of(code)) for code in links]}


@require_POST
@for_superusers
def change_links(request: HttpRequest) -> HttpResponse:
    try:
        return back_to(request, "teachers", _carry_out(request))
    except Refused as refusal:
        return back_to(request, "teachers", failed=translated(refusal))


def _carry_out(request: HttpRequest) -> str:
    """Returns what to say of it."""
    match request.POST.get("action"):
        case "invite":
            name = parse_name(request.POST.get("name", ""), MAX_NAME_LENGTH)
            issue_code(Purpose.INVITATION, label=name)
        case "reset":
            teacher = hall_teachers().filter(pk=cleaned(RowForm(request.POST))["id"]).first()
            if teacher is None:
                raise unknown_action()
            issue_code(Purpose.RESET, teacher)
            name = teacher.username
        case "withdraw":
            _open_links().filter(pk=cleaned(RowForm(request.POST))["id"]).delete()
            return _("The link no longer works.")
        case _:
            raise unknown_action()
    return _("Give the link below to %(name)s, and to nobody else.") % {"name": name}


def _open_links() -> QuerySet[OneTimeCode]:
    return open_codes(Purpose.INVITATION) | open_codes(Purpose.RESET)
