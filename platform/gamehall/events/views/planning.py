"""The page on which an event of some kind is opened."""

from datetime import timedelta
from typing import Any, ClassVar

from django import forms
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamehall.classes.membership import taught_class
from gamehall.classes.models import Classroom
from gamehall.events.access import events_around
from gamehall.events.live.feeds import class_feed
from gamehall.events.models import MAX_TITLE_LENGTH, Event
from gamehall.events.views.pages import follow_code
from gamehall.identity.blocked_words import block_list
from gamehall.identity.locking import lock_player
from gamehall.identity.names import parse_name, shorten
from gamehall.identity.players import enrol_player
from gamehall.limits import Quota, RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of, wants_page

NEW_EVENTS = RateLimit("new events", per_minute=20)
OPEN_EVENTS = Quota(capacity=2000, per_owner=50)
COUNTS_AS_OPEN_FOR = timedelta(days=1)
MOST_LISTED = 30
UNFIT_TITLE = _("A title cannot hold a tick, a lone accent or invisible characters.")


class EventForm(forms.Form):
    """A kind's subclass adds its settings."""

    model: ClassVar[type[Event]]
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE_LENGTH)

    def __init__(self, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial, label_suffix="")

    def clean_title(self) -> str:
        try:
            title = parse_name(self.cleaned_data["title"], MAX_TITLE_LENGTH)
        except Refused:
            raise forms.ValidationError(UNFIT_TITLE) from None
        if block_list.blocks(title):
            raise forms.ValidationError(_("A title cannot hold that word. Choose another."))
        return title

    def save(self, **fields: Any) -> Event:
        """In a transaction, once it is valid. `fields` are the event's owner and class."""
        return self.model._default_manager.create(**fields, **self.cleaned_data)


def plan_event(request: HttpRequest, form: EventForm, template: str, **extra: Any) -> HttpResponse:
    """Opens the event if the form is valid, and otherwise shows the template.

    That gets the `form`, the reader's `events` of this kind, and the `classroom` of `?class=`.
    """
    if "code" in request.GET:
        return follow_code(request)
    classroom = taught_class(request, request.GET["class"]) if "class" in request.GET else None
    status = 400 if form.errors else 200
    if form.is_valid():
        try:
            return redirect(_open(request, form, classroom))
        except Refused as refusal:
            form.add_error(None, translated(refusal))
            status = status_of(refusal.code)
    events = events_around(request, form.model)[:MOST_LISTED]
    # An account that has never played has no name in the hall yet.
    typed = request.POST.get("name") or shorten(request.user.get_username())
    context = {"form": form, "classroom": classroom, "events": events, "typed": typed, **extra}
    return render(request, template, context, status=status)


def _open(request: HttpRequest, form: EventForm, classroom: Classroom | None) -> Event:
    NEW_EVENTS.spend_for(request, on="page" if wants_page(request) else "")
    owner = enrol_player(request, request.POST.get("name", ""))
    with transaction.atomic():
        lock_player(owner)
        is_open = Q(ended=None, part_of=None, updated__gt=timezone.now() - COUNTS_AS_OPEN_FOR)
        held = Event.objects.filter(is_open).aggregate(
            own=Count("pk", filter=Q(owner=owner)), total=Count("pk")
        )
        if not OPEN_EVENTS.has_room(caller_of(request), **held):
            raise Refused("tooManyRequests", "Too many events are open. Try again later.")
        if classroom:
            class_feed.changed(classroom.pk)
        return form.save(owner=owner, classroom=classroom)
