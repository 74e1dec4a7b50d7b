from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.base_session import AbstractBaseSession
from django.core.exceptions import ObjectDoesNotExist
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from gamehall.identity.names import MAX_NAME_LENGTH
from gamehall.waits import coming

NEWCOMER_FOR = timedelta(minutes=5)
SHORT_LOGIN_IDLE = timedelta(hours=3)
SHORT_LOGIN_MAX = timedelta(hours=24)


class HallSettings(models.Model):
    """What the operator has chosen for the hall. A hall without the row has the defaults."""

    ONLY_ROW = 1

    members_only = models.BooleanField(default=False)
    hidden_games = models.JSONField(default=list)
    """The names of their packages."""
    language = models.CharField(max_length=16, default="")
    time_zone = models.CharField(max_length=64, default="")
    """Empty for the computer's own."""

    def __str__(self) -> str:
        return "Settings"


class Player(models.Model):
    """A person in the hall: a guest known by a session cookie, until they set a password."""

    name = models.CharField(max_length=MAX_NAME_LENGTH)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, verbose_name="account"
    )
    name_locked = models.BooleanField(
        _("name locked"),
        default=False,
        help_text=_("The player cannot change a name that a moderator chose. Untick to free it."),
    )
    language = models.CharField(max_length=16, default="", editable=False)
    """Empty unless the player has chosen one."""
    banned = models.BooleanField(default=False)
    suspended = models.DateTimeField(null=True, editable=False)
    """Set while the ban is a teacher's, who may lift it."""
    created = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, db_index=True)
    deleted = models.DateTimeField(null=True, editable=False, db_index=True)
    """Set while their data is being deleted. The row goes last."""
    newcomer_until = models.DateTimeField(null=True, editable=False)
    """Set for a guest who was made in a crowd: see `Caller.is_newcomer`."""
    sign_outs = models.PositiveIntegerField(default=0, editable=False)
    """A ticket holds this count, and is void once it has grown."""
    is_bot = models.BooleanField(_("bot"), default=False, editable=False)
    owner = models.ForeignKey(
        "self", models.CASCADE, null=True, editable=False, related_name="bots"
    )
    """Who made this bot account. One from the command line has no owner."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_newcomer(self) -> bool:
        now, latest = coming(NEWCOMER_FOR)
        return self.newcomer_until is not None and now < self.newcomer_until <= latest

    @property
    def ban_notice(self) -> str:
        """What a banned player is told. It is English, and translated where it is shown."""
        if self.suspended:
            return gettext_noop("Your teacher has suspended you.")
        return gettext_noop("A moderator has banned you from this hall.")

    def sessions(self) -> "models.QuerySet[LoginSession]":
        """The browsers whose `shown_player` this is."""
        here = models.Q(user__player=self) | models.Q(user=None, player=self)
        return LoginSession.objects.filter(here)


class Key(models.Model):
    """Lets a program act as a player who has an account."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.player} · {self.name}"


class OneTimeCode(models.Model):
    """Deleted when it is used: see `gamehall.identity.one_time_codes`."""

    class Purpose(models.TextChoices):
        SETUP = "setup"
        INVITATION = "invitation"
        RESET = "reset"
        RECOVERY = "recovery"
        LOGIN = "login"

    purpose = models.CharField(max_length=10, choices=Purpose)
    subject = models.CharField(max_length=40)
    """What it is for, of which there is one code: an account's id, or an invited person's name."""
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    code = models.CharField(max_length=32, unique=True)
    expires = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("purpose", "subject", name="one_code_of_a_subject")]

    def __str__(self) -> str:
        return f"{self.purpose} · {self.subject}"


class BlockedWord(models.Model):
    word = models.CharField(
        _("word"),
        max_length=50,
        unique=True,
        help_text=_("No new name may hold it, in any letter case, even inside a longer word."),
    )

    class Meta:
        ordering = ["word"]

    def __str__(self) -> str:
        return self.word


class LoginSession(AbstractBaseSession):
    """Django's session, with an id that is no secret, since the admin puts ids in its pages."""

    id = models.CharField(max_length=32, primary_key=True)
    session_key = models.CharField(max_length=40, unique=True)
    # Copied from the session's data, which may outlive whom it names.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="+",
        verbose_name="account",
    )
    player = models.ForeignKey(
        Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )
    login_began = models.DateTimeField(null=True, editable=False)
    login_used = models.DateTimeField(null=True, editable=False)
    """Both are set for a short login, which may end long before the guest in its session does."""

    class Meta:
        verbose_name = "login session"

    def __str__(self) -> str:
        """The admin asks by this whether to log it out, so it names the person."""
        with suppress(ObjectDoesNotExist):
            if person := self.shown_player or self.user:
                return f"{person} · {self.short_id}"
        return self.short_id

    @property
    def short_id(self) -> str:
        return self.id[:8]

    @property
    def login_ends(self) -> datetime | None:
        """None unless this is a short login."""
        if self.login_began is None or self.login_used is None:
            return None
        return min(self.login_began + SHORT_LOGIN_MAX, self.login_used + SHORT_LOGIN_IDLE)

    @property
    def has_login_ended(self) -> bool:
        return (ends := self.login_ends) is not None and ends <= timezone.now()

    @property
    def shown_player(self) -> Player | None:
        """Who plays in this browser. `player` is its guest, also while an account is logged in."""
        try:
            return self.user.player if self.user else self.player
        except ObjectDoesNotExist:
            return None
