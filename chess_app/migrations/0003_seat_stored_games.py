"""A game had one player, with a colour, a clock and an outcome. Each goes to that player's side.

It is a migration of its own, because PostgreSQL alters no table whose rows the same transaction
has changed.
"""

from typing import Any

from django.db import migrations
from django.db.models import CharField, F, Value
from django.db.models.functions import Cast, Concat


def seat_players(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("chess_app", "Game").objects.using(schema_editor.connection.alias)
    # What a clock began with was not stored, and 0 says so.
    control = Concat(Value("0+"), Cast(F("increment_ms") / 1000, CharField()))
    for side, color, other in (("white", "w", "b"), ("black", "b", "w")):
        own = games.filter(color=color)
        own.update(**{side: F("player")})
        own.filter(outcome="win").update(winner=color)
        own.filter(outcome="loss").update(winner=other)
        own.exclude(budget_ms=None).update(
            **{f"{side}_control": control, f"{side}_budget_ms": F("budget_ms")}
        )


class Migration(migrations.Migration):
    dependencies = [("chess_app", "0002_seats_challenges_and_ratings")]

    operations = [migrations.RunPython(seat_players)]
