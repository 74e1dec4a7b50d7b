"""Keys, with which a program acts as an account, and accounts that are bots. These query."""

from hashlib import sha256

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string

from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Key, Player
from gamehall.identity.names import mark_as_bot, parse_name, shorten
from gamehall.refusal import Refused, gettext_noop

PREFIX = "ghk_"
"""Tells a key from a game's own bearer tokens."""
MAX_KEYS = 10
MAX_BOTS = 5
MAX_KEY_NAME_LENGTH = 40
INVALID_KEY = gettext_noop("This key is not ours, or has been revoked.")


def digest_of(secret: str) -> str:
    """For a key or a card's code. Each is 128 random bits or more, so a slow hash adds nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def create_key(player: Player, name: str) -> str:
    """Returns the secret, which is stored nowhere. Raises `Refused`."""
    name = parse_name(name, MAX_KEY_NAME_LENGTH)
    keys = lock_player(player).keys
    if keys.filter(name=name).exists():
        raise Refused(
            "keyExists", "There is a key of this name. Revoke it, or choose another name."
        )
    if keys.count() >= MAX_KEYS:
        raise Refused("tooManyKeys", "An account has at most %(most)s keys.", most=MAX_KEYS)
    secret = PREFIX + get_random_string(32)
    keys.create(name=name, digest=digest_of(secret))
    return secret


def find_key(secret: str) -> Key:
    """With its player and account. Raises `Refused("invalidKey")`."""
    keys = Key.objects.select_related("player__user").filter(player__user__is_active=True)
    key = keys.filter(digest=digest_of(secret)).first()
    if key is None:
        raise Refused("invalidKey", INVALID_KEY)
    return key


@transaction.atomic
def create_account(username: str, *, is_bot: bool = False, owner: Player | None = None) -> Player:
    """An account without a password, for a program. Raises `Refused`."""
    if owner is not None and lock_player(owner).bots.count() >= MAX_BOTS:
        raise Refused("tooManyBots", "A player has at most %(most)s bots.", most=MAX_BOTS)
    user = User(username=User.normalize_username(username.strip()))
    user.set_unusable_password()
    try:
        user.clean_fields()
    except ValidationError as error:
        raise Refused(
            "badName", "A username has letters, digits and the signs @ . + - _, and no spaces."
        ) from error
    refuse_blocked_words(user.username)
    taken = Refused("usernameTaken", "This username is taken. Choose another.")
    if User.objects.filter(username__iexact=user.username).exists():
        raise taken
    try:
        user.save()
    except IntegrityError as error:
        raise taken from error
    name = parse_name(shorten(user.username))
    return Player.objects.create(
        name=mark_as_bot(name) if is_bot else name,
        name_locked=is_bot,
        user=user,
        is_bot=is_bot,
        owner=owner,
    )


@transaction.atomic
def own_bot(player: Player) -> Player:
    """A player's first bot, which is made and named after them if they have none."""
    if bot := lock_player(player).bots.order_by("pk").first():
        return bot
    bot = create_account(f"bot.{player.pk}.{get_random_string(4)}", is_bot=True, owner=player)
    bot.name = mark_as_bot(player.name)
    bot.save(update_fields=["name"])
    return bot
