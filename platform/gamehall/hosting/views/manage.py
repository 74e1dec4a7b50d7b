"""`/hall/manage/`, its settings, and stopping the hall."""

import time
from importlib.metadata import version

from asgiref.sync import async_to_sync
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from gamehall.access.reach import came_over_the_network
from gamehall.classes.models import Classroom
from gamehall.hosting.settings_form import SettingsForm
from gamehall.hosting.views.backups import backups_context
from gamehall.hosting.views.superusers import back_to, for_superusers
from gamehall.hosting.views.teachers import teachers_context
from gamehall.operations.status import read_status
from gamehall.operations.stopping import stop_the_hall
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned
from gamehall.web.addresses import THIS_COMPUTER, url_of
from gamehall.web.node import this_node


class StopForm(forms.Form):
    shown_s = forms.FloatField()
    """When its page was made. A reload of the answer must not stop the hall's next run."""


@require_safe
@for_superusers
def manage_page(request: HttpRequest) -> HttpResponse:
    status = async_to_sync(read_status)()
    context = {
        "form": SettingsForm(),
        "playing": sum(each.playing for each in status.games),
        "problems": [*status.problems, *(line for each in status.games for line in each.problems)],
        "has_classes": Classroom.objects.exists(),
        "version": version("gamehall"),
        "data_dir": "" if settings.REDIS_URL else settings.DATA_DIR,
        "shown_s": str(time.time()),
    }
    return render(request, "hosting/manage.html", context | teachers_context() | backups_context())


@require_POST
@for_superusers
def change_settings(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.POST)
    if not form.is_valid():
        errors = [str(error) for errors in form.errors.values() for error in errors]
        return back_to(request, "settings", failed=errors[0])
    shuts_out = "other_devices" in form.changed_data and not form.cleaned_data["other_devices"]
    if shuts_out and came_over_the_network(request.scope):  # type: ignore[attr-defined]
        problem = _("That would shut you out too. Do it on the hall's own computer, at %(url)s")
        url = url_of(THIS_COMPUTER, int(request.get_port()))
        return back_to(request, "settings", failed=problem % {"url": url})
    try:
        form.save()
    except Refused as refusal:
        return back_to(request, "settings", failed=translated(refusal))
    return back_to(request, "settings", _("The settings are saved, and hold from now on."))


@require_POST
@for_superusers
def stop(request: HttpRequest) -> HttpResponse:
    if cleaned(StopForm(request.POST))["shown_s"] < this_node.started_s < time.time():
        return back_to(request, "about", _("The hall has been started again, and is running."))
    page = render(request, "hosting/stopped.html")
    stop_the_hall()
    return page
