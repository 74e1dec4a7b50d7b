from django.db import models

from gamehall.results.models import Result


class Snapshot(models.Model):
    """A session as it last stood. `dogs.live.snapshots` has the format."""

    room = models.CharField(max_length=200)
    content = models.TextField()
    saved = models.DateTimeField(auto_now=True)
    damage = models.TextField(blank=True)
    """Why it could not be read. Such a row is kept aside, and never loaded or replaced."""

    class Meta:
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
