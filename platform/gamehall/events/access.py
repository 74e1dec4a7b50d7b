"""Who may see an event, and who may run it. These functions query the database."""

from typing import cast

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from gamehall.classes.membership import classes_around, classes_of, refuse_outsider
from gamehall.events.formats import E, shown_kinds
from gamehall.events.models import Entrant, Event
from gamehall.games.class_hooks import Roster
from gamehall.identity.players import allowed_player, find_player
from gamehall.refusal import Refused


def find_event(request: HttpRequest, code: str, model: type[E]) -> E:
    """An event of this model or a subclass, as its own subclass. Raises `Refused`.

    The code is enough, in any case and with any blanks, unless the event is for a class. An
    entrant who has changed class plays on.
    """
    typed = "".join(filter(str.isalnum, code)).upper()
    found = Event.objects.filter(code=typed, kind__in=shown_kinds()).first()
    event = found and found.reread()
    if not isinstance(event, model):
        raise no_such_event()
    if event.classroom_id and not is_organiser(request, event):
        player = find_player(request)
        if not (player and event.entrants.filter(player=player).exists()):
            refuse_outsider(request, event.classroom_id)
    return event


def find_entrant(request: HttpRequest, event: Event) -> Entrant:
    """The request's own. Raises `Refused`."""
    player = allowed_player(request)
    if entrant := player and event.entrants.filter(player=player).first():
        return entrant
    raise Refused("forbidden", "You have not joined. Reload the page.")


def organised_event(request: HttpRequest, code: str, model: type[E]) -> E:
    """`find_event` for what only an organiser may do."""
    allowed_player(request)
    event = find_event(request, code, model)
    if not is_organiser(request, event):
        raise Refused("forbidden", "Only the organiser can do that.")
    return event


def is_organiser(request: HttpRequest, event: Event) -> bool:
    """Its owner, its class's teacher, and a superuser."""
    player = find_player(request)
    if player and player.banned:
        return False
    if request.user.is_superuser or (player and player.pk == event.owner_id):
        return True
    return bool(event.classroom_id and classes_of(request.user).filter(pk=event.classroom_id))


def events_around(request: HttpRequest, model: type[E]) -> QuerySet[E]:
    """What a person owns or has entered, and their classes' events, last changed first."""
    theirs = Q(classroom__in=classes_around(request))
    if player := find_player(request):
        theirs |= Q(owner=player) | Q(pk__in=player.entries.values("event"))
    events = cast("QuerySet[E]", model._default_manager.all())
    return events.filter(theirs, part_of=None).order_by("-updated")


def entries_seen_in(roster: Roster) -> QuerySet[Entrant]:
    """Of a class's pupils, those that its teachers may see. None is in another teacher's class."""
    classless = Q(event__classroom=None) & ~Q(player__in=roster.shared)
    seen = Q(event__classroom__in=roster.open_classes) | classless
    return Entrant.objects.filter(seen, player__in=roster.player_ids)


def no_such_event() -> Refused:
    return Refused("notFound", "There is no game night, tournament or league with this code.")
