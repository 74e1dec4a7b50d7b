import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.identity.models import Player
from gamehall.night.models import CODE_LETTERS
from gamehall.results.models import Result
from maze.rules.members import MAX_NAME_LENGTH

CODE_LENGTH = 6


def new_room_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_LETTERS)


class PrivateRoom(models.Model):
    """What a private room opens from, so that its code outlives a restart."""

    code = models.CharField(max_length=CODE_LENGTH, primary_key=True)
    size = models.PositiveSmallIntegerField()
    seats = models.PositiveSmallIntegerField()
    bots = models.PositiveSmallIntegerField()
    last_opened = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.code


class Round(models.Model):
    class Venue(models.TextChoices):
        PUBLIC = "public"
        PRIVATE = "private"
        NIGHT = "night", "Game night"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    venue = models.CharField(max_length=10, choices=Venue)
    size = models.PositiveSmallIntegerField()
    maze = models.JSONField()
    winner = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    won_by_bot = models.BooleanField(default=False)
    winning_player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    duration_ms = models.PositiveIntegerField()
    runners = models.PositiveSmallIntegerField()
    kills = models.PositiveIntegerField()
    finished = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-finished"]

    def __str__(self) -> str:
        return f"Round won by {self.winner or 'nobody'}"

    def get_absolute_url(self) -> str:
        return reverse("maze:round", args=[self.id])

    @property
    def seconds(self) -> float:
        return self.duration_ms / 1000


class Replay(models.Model):
    """Apart from its round, which is listed often and kept for longer."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True)
    gzipped = models.BinaryField()

    def __str__(self) -> str:
        return f"Replay of {self.round_id}"


class Heat(models.Model):
    """How far one room of a game night's stage has come."""

    stage = models.CharField(max_length=16)
    number = models.PositiveSmallIntegerField()
    rounds_played = models.PositiveSmallIntegerField(default=0)
    is_over = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("stage", "number", name="one_maze_heat")]

    def __str__(self) -> str:
        return f"Heat {self.number}"


class HeatMark(models.Model):
    heat = models.ForeignKey(Heat, models.CASCADE, related_name="marks")
    player_id = models.BigIntegerField()
    """No foreign key: a player may delete themselves while the heat still writes."""
    wins = models.PositiveSmallIntegerField()
    nearest_steps = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("heat", "player_id", name="one_maze_mark")]

    def __str__(self) -> str:
        return f"{self.wins} wins, {self.nearest_steps} steps from the exit"


class Win(Result):
    class Meta:
        proxy = True
