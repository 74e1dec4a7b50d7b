"""What players and organisers POST. Each may be sent twice, and is done once."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from gamehall.classes.membership import is_teacher
from gamehall.events.access import find_entrant, find_event, organised_event
from gamehall.events.changes import entrants, lifetime
from gamehall.events.changes.locking import changing
from gamehall.events.formats import format_of
from gamehall.events.models import Entrant, Event
from gamehall.events.views.pages import render_page
from gamehall.identity.players import enrol_player
from gamehall.limits import RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.web import cleaned, unknown_action, wants_page
from gamehall.web.invitations import invitation

JOINS = RateLimit("joins of events", per_minute=600)
OWN_ACTIONS = RateLimit("actions of an entrant", per_minute=20)
ACTIONS = RateLimit("actions of an organiser", per_minute=600)
STATUSES = {
    "return": Entrant.Status.PLAYING,
    "withdraw": Entrant.Status.WITHDRAWN,
    "remove": Entrant.Status.REMOVED,
}


class Action(forms.Form):
    action = forms.CharField()
    entrant = forms.IntegerField(required=False)
    name = forms.CharField(required=False)
    origin = forms.CharField(required=False)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    event = find_event(request, code, Event)
    try:
        # A new visitor is known only by an address, which a classmate's loop may share.
        JOINS.spend_for(request, on="page" if wants_page(request) else "")
        caller = caller_of(request)
        if caller.is_anonymous:
            # So that a refusal leaves no guest behind.
            entrants.refuse_if_closed(event, None)
        entrants.join(event, enrol_player(request, request.POST.get("name", "")), caller)
    except Refused as refusal:
        if not wants_page(request):
            raise
        return render_page(request, event, refusal)
    return redirect(event)


@require_POST
def take_part(request: HttpRequest, code: str) -> HttpResponse:
    """A player withdraws, or comes back."""
    OWN_ACTIONS.spend_for(request)
    event = find_event(request, code, Event)
    entrant = find_entrant(request, event)
    match cleaned(Action(request.POST)):
        case {"action": "withdraw" | "return" as action}:
            entrants.set_status(event, entrant.pk, STATUSES[action], own=True)
        case _:
            raise unknown_action()
    return HttpResponse(status=204)


@require_POST
def organise(request: HttpRequest, code: str) -> HttpResponse:
    ACTIONS.spend_for(request)
    event = organised_event(request, code, Event)
    match cleaned(Action(request.POST)):
        case {"action": "remove" | "rename" | "unlock" | "delete"} if event.part_of:
            raise Refused("forbidden", "Do that in %(title)s.", title=event.part_of.title)
        case {"action": action, "entrant": int(entrant_id)} if action in STATUSES:
            entrants.set_status(event, entrant_id, STATUSES[action])
        case {"action": "rename", "entrant": int(entrant_id), "name": name}:
            may_overrule = request.user.is_staff or is_teacher(request.user)
            entrants.rename_entrant(event, entrant_id, name, may_overrule=may_overrule)
        case {"action": "lock" | "unlock" as action}:
            with changing(event) as locked:
                locked.locked = action == "lock"
        case {"action": "address", "origin": origin} if origin in invitation(request).origins:
            with changing(event) as locked:
                locked.origin = origin
        case {"action": "clear"}:
            entrants.clear_absent(event)
        case {"action": "end"}:
            lifetime.end_event(event)
        case {"action": "delete"} if event.ended or not event.played:
            lifetime.delete_event(event)
        case {"action": "delete"}:
            raise Refused("forbidden", "%(title)s is running. End it first.", title=event.title)
        case _:
            return format_of(event).organise(request, event) or HttpResponse(status=204)
    return HttpResponse(status=204)
