from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player


class Teacher(models.Model):
    """An account that may have classes. A superuser may without this."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, verbose_name=_("account"))

    def __str__(self) -> str:
        return str(self.user)


class ClassroomManager(models.Manager["Classroom"]):
    def get_queryset(self) -> models.QuerySet["Classroom"]:
        return super().get_queryset().filter(deleted=None)


class Classroom(models.Model):
    name = models.CharField(_("name"), max_length=40)
    teachers = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        related_name="taught_classes",
        blank=True,
        verbose_name=_("teachers"),
        help_text=_("Without one, the class belongs to the superusers."),
    )
    pupils: "models.ManyToManyField[Pupil, models.Model]" = models.ManyToManyField(
        "Pupil", related_name="classes", editable=False
    )
    created = models.DateTimeField(default=timezone.now, editable=False)
    deleted = models.DateTimeField(null=True, editable=False)
    """Set while it is being deleted. The row goes last."""

    objects = ClassroomManager()
    with_deleted = models.Manager["Classroom"]()

    class Meta:
        verbose_name = _("class")
        verbose_name_plural = _("classes")
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:class", args=[self.pk])

    @cached_property
    def label(self) -> str:
        """Its name, to which `membership.told_apart` may add."""
        return self.name

    def players(self) -> models.QuerySet[Player]:
        return Player.objects.filter(pupil__classes=self)


class Pupil(models.Model):
    """A child's account and card, which serve in all of their `classes`."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    home = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="+")
    """The one of their classes whose teachers look after the account: its card, name and bans."""
    was_shared = models.BooleanField(default=False)
    """They have left another teacher's class, so teachers go on seeing only their own part."""
    given_name = models.CharField(max_length=100)
    family_name = models.CharField(max_length=100, blank=True)
    """As listed. They tell a second import who is new, and only teachers see them."""
    card_digest = models.CharField(max_length=64, unique=True)
    card_number = models.PositiveIntegerField(default=1)
    card_origin = models.CharField(max_length=300, default="")
    """The address in the card's QR code. Empty if it is not known."""

    classes: "models.Manager[Classroom]"
    known_from: list[Classroom]
    """Set by an import that offers the pupil: those of their classes that its teacher has."""

    def __str__(self) -> str:
        return self.listed_name

    def url_in(self, classroom: Classroom) -> str:
        return reverse("classes:pupil", args=[classroom.pk, self.pk])

    @property
    def listed_name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()

    @property
    def username(self) -> str:
        return self.player.user.username if self.player.user else ""


class JoinCode(models.Model):
    """While it lasts, any pupil of the hall can join the class by typing it."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True)
    code = models.CharField(max_length=12, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.classroom)
