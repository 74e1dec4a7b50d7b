"""What the editor's scripts send. A refusal is raised, and each request may come twice."""

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from gamehall.assignments.feeds import announce_attempt
from gamehall.events.access import find_event
from gamehall.identity.keys import own_bot
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned, sender_of
from gamehall.identity.tickets import Ticket, sign_ticket
from gamehall.limits import RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.web import cleaned
from gamehall.workshop import versions
from gamehall.workshop.authoring.access import open_lesson
from gamehall.workshop.checks import mode_of
from gamehall.workshop.leagues import changes
from gamehall.workshop.leagues.forms import MAX_ID
from gamehall.workshop.models import League
from gamehall.workshop.progress import store_pass
from gamehall.workshop.simulators import CLASSIC, WorkshopGame, find_game
from gamehall.workshop.sources import MAX_FILE_BYTES, decode_source, parse_source
from gamehall.workshop.stored_work import stored_work, versions_of
from gamehall.workshop.views.drafts import DRAFTS, posted_source

ACTIONS = RateLimit("actions in the workshop", per_minute=60)


class _VersionForm(forms.Form):
    id = forms.IntegerField(min_value=0, max_value=MAX_ID)


@require_POST
def read_stored(request: HttpRequest, label: str) -> JsonResponse:
    """For an editor whose draft or versions may have changed since its page was made."""
    player, game = _accept(request, label, DRAFTS)
    place = request.POST.get("lesson", "")
    mode = game.modes().get(place or CLASSIC)
    starter = mode.starter if mode else open_lesson(request, game, place).starter_code
    return JsonResponse(stored_work(player, game, place, starter))


@require_POST
def save_version(request: HttpRequest, label: str) -> JsonResponse:
    player, game = _accept(request, label)
    versions.save_version(player, label, request.POST.get("name", ""), posted_source(request))
    return JsonResponse({"versions": versions_of(player, game)})


@require_POST
def delete_version(request: HttpRequest, label: str) -> JsonResponse:
    player, game = _accept(request, label)
    player.bot_versions.filter(game=label, **cleaned(_VersionForm(request.POST))).delete()
    return JsonResponse({"versions": versions_of(player, game)})


@require_POST
def pass_lesson(request: HttpRequest, label: str) -> HttpResponse:
    player, game = _accept(request, label)
    lesson = open_lesson(request, game, request.POST.get("lesson", ""))
    if request.POST.get("edition", str(lesson.edition)) != str(lesson.edition):
        raise Refused("lessonChanged", "This lesson has changed. Reload the page, and check again.")
    source = parse_source(posted_source(request))
    store_pass(player, label, lesson, source, reached_harder=bool(request.POST.get("harder")))
    announce_attempt(player.pk)
    return HttpResponse(status=204)


@require_POST
def read_file(request: HttpRequest, label: str) -> JsonResponse:
    """The text of an uploaded file, read as `gamehall trial` would. Nothing is stored."""
    ACTIONS.spend_for(request)
    find_game(label)
    return JsonResponse({"source": decode_source(request.body[: MAX_FILE_BYTES + 1])})


@require_POST
def hand_in(request: HttpRequest, label: str) -> JsonResponse:
    player, game = _accept(request, label)
    league = find_event(request, request.POST.get("code", ""), League)
    if league.game != label:
        raise Refused("otherGame", "That league is for another game.")
    _refuse_other_mode(game, league, request.POST.get("lesson", ""))
    changes.hand_in(league, player, caller_of(request), posted_source(request))
    announce_attempt(player.pk)
    return JsonResponse({"title": league.title, "url": league.get_absolute_url()})


@require_POST
def bot_ticket(request: HttpRequest, label: str) -> JsonResponse:
    """For Go live, where the bot plays as its owner's bot account and so is marked as one."""
    player, _ = _accept(request, label)
    bot = own_bot(player)
    refuse_if_banned(bot)
    return JsonResponse({"ticket": sign_ticket(Ticket.of(bot)), "name": bot.name})


def _refuse_other_mode(game: WorkshopGame, league: League, place: str) -> None:
    """`place` is the editor's: a team mode, a lesson, or empty for the player's classic bot."""
    by_lesson = {each.id: mode_of(game, each) for each in game.simulator.lessons}
    if league.mode == (place if place in game.modes() else by_lesson.get(place, CLASSIC)):
        return
    if team_mode := game.team_mode(league.mode):
        raise Refused(
            "otherMode",
            "That league plays %(mode)s. Hand in your bot for that mode.",
            mode=str(team_mode.title),
        )
    raise Refused("otherMode", "That league plays the classic game. Hand in a classic bot.")


def _accept(
    request: HttpRequest, label: str, rate: RateLimit = ACTIONS
) -> tuple[Player, WorkshopGame]:
    rate.spend_for(request)
    return sender_of(request), find_game(label)
