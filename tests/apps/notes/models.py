from django.db import models

from gamehall.identity.models import Player


class Note(models.Model):
    player = models.ForeignKey(Player, models.CASCADE)

    def __str__(self):
        return f"Note {self.pk}"
