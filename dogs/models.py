from secrets import token_hex

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player
from gamehall.results.models import Result


class Snapshot(models.Model):
    """A session as it last stood. `dogs.live.snapshots` has the format."""

    room = models.CharField(_("room"), max_length=200)
    content = models.TextField()
    saved = models.DateTimeField(_("saved"), auto_now=True)
    damage = models.TextField(_("damage"), blank=True)
    """Why it could not be read. Such a row is kept aside, and never loaded or replaced."""

    class Meta:
        verbose_name = _("snapshot")
        verbose_name_plural = _("snapshots")
        constraints = [
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(damage=""), name="one_snapshot_a_room"
            )
        ]

    def __str__(self) -> str:
        return self.room


class Record(Result):
    class Meta:
        proxy = True
        verbose_name = _("record")
        verbose_name_plural = _("records")


class RunDetails(models.Model):
    """What dogs knows of a result beyond the hall's fields. Older results have none."""

    # The database holds no constraint. Django's cascade deletes the row with its result.
    result = models.OneToOneField(
        Result, models.CASCADE, primary_key=True, related_name="dogs_run", db_constraint=False
    )
    map_id = models.CharField(max_length=100)
    room = models.CharField(max_length=32, blank=True, db_index=True)
    """The code of a private room, or the key of a hunt."""
    dash = models.BooleanField()
    ending = models.CharField(max_length=20)
    """A `dogs.rules.events.Ending`."""

    def __str__(self) -> str:
        return self.map_id


class ClosedRoom(models.Model):
    """A private room or a hunt that may not open again yet."""

    code = models.CharField(_("code"), max_length=32, unique=True)
    until = models.DateTimeField(_("closed until"))

    class Meta:
        verbose_name = _("closed room")
        verbose_name_plural = _("closed rooms")

    def __str__(self) -> str:
        return self.code


def new_map_id() -> str:
    """Too many to try: whoever has the id can play the map."""
    return f"own-{token_hex(6)}"


class OwnMap(models.Model):
    """A map that an account has drawn or imported. Its editions hold what it looks like."""

    id = models.CharField(primary_key=True, max_length=30, default=new_map_id)
    author = models.ForeignKey(Player, models.CASCADE, related_name="dogs_maps")
    newest = models.PositiveIntegerField(default=1)
    """The `number` of its newest edition."""
    is_public = models.BooleanField(default=False, db_index=True)
    changed = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.pk

    def get_absolute_url(self) -> str:
        return reverse("dogs:map", args=[self.pk])


class MapEdition(models.Model):
    """An own map as it was saved once. It outlasts a change or a deletion while it is played."""

    id = models.CharField(primary_key=True, max_length=40)
    map = models.ForeignKey(OwnMap, models.SET_NULL, null=True, related_name="editions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=100)
    content = models.TextField()
    """`dogs.own_maps.content.Stored`, as JSON."""
    used = models.DateTimeField(null=True)
    """When a room last said that it is open on this edition."""

    def __str__(self) -> str:
        return self.name
