"""Takes the names of hall players out of stored replays, which get them when they are served."""

import gzip
import re
from collections import defaultdict

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

NAMED_RUNNER = re.compile(rb'(\["runner",\d+,(\d+),)"(?:[^"\\]|\\.)*"')


def empty_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    replays = apps.get_model("maze.Replay").objects.using(database)
    participants = apps.get_model("maze.Participant").objects.using(database)
    named = participants.filter(player__isnull=False, round__replay__isnull=False)
    runners = defaultdict(set)
    for round_id, runner in named.values_list("round", "runner"):
        runners[round_id].add(runner)
    for round_id, of_players in runners.items():
        gzipped = without_names(replays.get(pk=round_id).gzipped, of_players)
        replays.filter(pk=round_id).update(gzipped=gzipped)


def without_names(gzipped: bytes, runners: set[int]) -> bytes:
    def emptied(entry: re.Match[bytes]) -> bytes:
        return entry[1] + b'""' if int(entry[2]) in runners else entry[0]

    return gzip.compress(NAMED_RUNNER.sub(emptied, gzip.decompress(gzipped)), compresslevel=4)


class Migration(migrations.Migration):
    dependencies = [("maze", "0002_participants")]

    operations = [
        migrations.AddField("participant", "is_player_deleted", models.BooleanField(default=False)),
        migrations.RunPython(empty_names, migrations.RunPython.noop),
    ]
