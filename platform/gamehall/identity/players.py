"""The player behind a request. These functions query the database."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from gamehall.database.prepared import PreparedQuery
from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.members_only import is_members_only
from gamehall.identity.models import Key, Player
from gamehall.identity.names import MAX_NAME_LENGTH, parse_name, refuse_bot_mark, shorten
from gamehall.identity.sessions import BAN_KEY, GUEST_KEY
from gamehall.identity.throttling import count_new_guest
from gamehall.limits import Caller
from gamehall.refusal import Refused

SEEN_EVERY = timedelta(days=1)
SEEN_FIELD = "seen_player"
"""In a form: the id of the player whom its page showed, or nothing for a new visitor."""

_OF_USER = PreparedQuery(lambda user_id: Player.objects.filter(user=user_id))
_GUEST = PreparedQuery(lambda pk: Player.objects.filter(pk=pk, user=None))


def key_of(request: HttpRequest) -> Key | None:
    """`AccessMiddleware` has checked it. Only a game's views see a key."""
    return getattr(request, "key", None)


def find_caller(request: HttpRequest) -> Caller:
    address, player, key = request.META["REMOTE_ADDR"], find_player(request), key_of(request)
    if player is None:
        return Caller(address)
    return Caller(address, player.pk, key.pk if key else None, player.is_newcomer)


def find_player(request: HttpRequest) -> Player | None:
    """The player of the request's key, of its login, or else this browser's guest."""
    if key := key_of(request):
        return key.player
    if request.user.is_authenticated:
        return _OF_USER.first(request.user.pk)
    return find_guest(request)


def find_guest(request: HttpRequest) -> Player | None:
    """This browser's guest, who waits in the session while someone is logged in."""
    guest_id = request.session.get(GUEST_KEY)
    return _GUEST.first(guest_id) if guest_id else None


def refuse_if_banned(player: Player | None) -> None:
    if player is not None and player.banned:
        raise Refused("banned", player.ban_notice)


def allowed_player(request: HttpRequest) -> Player | None:
    """`find_player` for someone who wants to play. Raises `Refused` if a ban holds them.

    A ban also holds the browser that its player has left, against all but accounts.
    """
    player = find_player(request)
    refuse_if_banned(player)
    has_account = request.user.is_authenticated or key_of(request)
    left_id = None if has_account else request.session.get(BAN_KEY)
    if left_id and Player.objects.filter(pk=left_id, banned=True).exists():
        raise Refused(
            "banned", "Someone who is banned or suspended has used this browser. Log in to play."
        )
    return player


def refuse_if_outdated(request: HttpRequest, player: Player | None) -> None:
    """Refuse a form whose page was made for someone else, as in an old tab of a shared computer."""
    own_id = str(player.pk) if player else ""
    if request.POST.get(SEEN_FIELD, own_id) == own_id:
        return
    if player is None:
        raise Refused(
            "playerChanged", "This page's player has been logged out or deleted. Reload the page."
        )
    raise Refused("playerChanged", "Someone else is playing in this browser now. Reload the page.")


def sender_of(request: HttpRequest) -> Player:
    """The player of a form. Raises `Refused`, as when its page was made for someone else."""
    refuse_if_outdated(request, find_player(request))
    return enrol_player(request)


def enrol_player(request: HttpRequest, name: str = "") -> Player:
    """The request's player, made if need be. Raises `Refused`.

    A `name` becomes the hall name, unless a moderator has locked that. A new visitor needs one.
    """
    player = allowed_player(request)
    if player is None:
        return _create_player(request, name)
    may_rename = name and name != player.name and not (player.name_locked or key_of(request))
    if may_rename:
        name = choose_name(name)
        refuse_if_outdated(request, player)
        # A moderator may have renamed the player since the read.
        Player.objects.filter(pk=player.pk, name_locked=False).update(name=name)
        player.name = name
    if timezone.now() - player.last_seen > SEEN_EVERY:
        player.last_seen = timezone.now()
        Player.objects.filter(pk=player.pk).update(last_seen=player.last_seen)
        if not key_of(request):
            _renew_session(request)
    return player


def choose_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """`parse_name` for a person: no bot's mark, and none of the hall's blocked words."""
    name = parse_name(text, max_length)
    refuse_bot_mark(name)
    refuse_blocked_words(name)
    return name


def player_of_account(user: User, name: str = "") -> Player:
    """An account gets its player when it first plays, named after it unless a `name` is given."""
    if player := Player.objects.filter(user=user.pk).first():
        return player
    name = choose_name(name) if name else parse_name(shorten(user.get_username()))
    return Player.objects.get_or_create(user_id=user.pk, defaults={"name": name})[0]


def _create_player(request: HttpRequest, name: str) -> Player:
    if not name:
        refuse_if_outdated(request, None)
    if request.user.is_authenticated:
        return player_of_account(request.user, name)
    if is_members_only():
        raise Refused("unauthorized", "This hall takes no guests. Log in first.")
    name, newcomer_until = choose_name(name), count_new_guest(request)
    # If another tab has just ended the session, nobody could ever use or delete this guest.
    with transaction.atomic():
        guest = Player.objects.create(name=name, newcomer_until=newcomer_until)
        request.session[GUEST_KEY] = guest.pk
        _renew_session(request)
    return guest


def _renew_session(request: HttpRequest) -> None:
    request.session.modified = True
    # Saved now, so that a database outage is this view's 503 and not the middleware's error.
    request.session.save()
