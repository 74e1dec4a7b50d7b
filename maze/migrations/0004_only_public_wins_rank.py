"""Takes the wins in private rooms and game nights off the leaderboards."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Value
from django.db.models.functions import Concat
from django.utils import timezone

from gamehall.results.boards import periods_of


def unrank_private_wins(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    results = apps.get_model("gamehall.Result").objects.using(database)
    standings = apps.get_model("gamehall.Standing").objects.using(database)
    participants = apps.get_model("maze.Participant").objects.using(database)
    wins = results.filter(game="maze", category__startswith="win-")
    private = wins.filter(pk__in=participants.exclude(round__venue="public").values("result"))
    winners = set(private.exclude(player=None).values_list("player", flat=True))
    private.update(category=Concat(Value("private-"), "category"))

    for player_id in winners:
        merits: dict[tuple[str, str], int] = {}
        for win in wins.filter(player=player_id, hidden=False):
            fastest, ms = win.category.replace("win", "maze-fastest"), win.duration_ms
            for period in periods_of(timezone.localdate(win.created)).values():
                merits["maze-wins", period] = merits.get(("maze-wins", period), 0) + win.score
                merits[fastest, period] = max(merits.get((fastest, period), -ms), -ms)
        own = standings.filter(player=player_id, board__regex="^maze-(wins|fastest-[0-9]+)$")
        for standing in list(own):
            row = standings.filter(pk=standing.pk)
            if (place := (standing.board, standing.period)) in merits:
                row.update(merit=merits[place])
            else:
                row.delete()


class Migration(migrations.Migration):
    dependencies = [("maze", "0003_replays_without_names")]

    operations = [migrations.RunPython(unrank_private_wins, migrations.RunPython.noop)]
