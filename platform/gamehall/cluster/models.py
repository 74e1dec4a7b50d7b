from django.db import models


class Lease(models.Model):
    """A node's right to run a room."""

    epoch = models.BigAutoField(primary_key=True)
    """Every new lease has a greater one, so a write can tell that its lease is not the current."""
    room = models.CharField(max_length=400, unique=True)
    node = models.CharField(max_length=40)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.room} on {self.node}"


class Alias(models.Model):
    """What a room published. It outlives the lease, so a token finds a room whose node died."""

    name = models.CharField(max_length=200, primary_key=True)
    room = models.CharField(max_length=400, db_index=True)

    def __str__(self) -> str:
        return f"An alias of {self.room}"
