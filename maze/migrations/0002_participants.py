"""Links rounds and their replays to players and results."""

import gzip
import json
import re
from collections import defaultdict

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

RUNNER_ENTRY = re.compile(rb'\["runner",\d+,\d+,"(?:[^"\\]|\\.)*",false\]')


def link_participants(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A result's uid is `maze:<round>:<runner>`."""
    Participant, Replay, Round = map(
        apps.get_model, ["maze.Participant", "maze.Replay", "maze.Round"]
    )
    database = schema_editor.connection.alias
    results = apps.get_model("gamehall.Result").objects.using(database).filter(game="maze")
    results_by_round = defaultdict(dict)
    for uid, *result in results.values_list("uid", "pk", "player_id", "score").iterator():
        if parts := re.fullmatch(r"maze:([0-9a-f-]{36}):([0-9]+)", uid):
            results_by_round[parts[1]][int(parts[2])] = result

    participants = []
    replays = Replay.objects.using(database).values_list("gzipped", flat=True)
    for round_id in list(Round.objects.using(database).values_list("pk", flat=True)):
        by_runner = results_by_round[str(round_id)]
        names = names_in(replays.filter(pk=round_id).first()) if by_runner else {}
        # A player who left and came back has one result, but several runner ids of one name.
        by_name = {names[runner]: result for runner, result in by_runner.items() if runner in names}
        others = {runner: by_name[name] for runner, name in names.items() if name in by_name}
        participants += [
            Participant(
                round_id=round_id,
                runner=runner,
                won=runner in by_runner and score > 0,
                player_id=player_id,
                result_id=result_id,
            )
            for runner, (result_id, player_id, score) in (others | by_runner).items()
        ]
    Participant.objects.using(database).bulk_create(participants, batch_size=500)


def names_in(gzipped: bytes | None) -> dict[int, str]:
    """The people in a replay, by runner id."""
    entries = RUNNER_ENTRY.findall(gzip.decompress(gzipped)) if gzipped else []
    return {runner: name for _, _, runner, name, _ in map(json.loads, entries)}


class Migration(migrations.Migration):
    dependencies = [
        ("gamehall", "0001_initial"),
        ("maze", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="round",
            options={
                "ordering": ["-finished"],
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
            },
        ),
        migrations.AlterModelOptions(
            name="win",
            options={"verbose_name": "win", "verbose_name_plural": "wins"},
        ),
        migrations.AddField(
            model_name="round",
            name="bots_only",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="room",
            field=models.CharField(
                blank=True, db_default="", db_index=True, max_length=20, verbose_name="room"
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="finished",
            field=models.DateTimeField(
                db_index=True, default=django.utils.timezone.now, verbose_name="finished"
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="kills",
            field=models.PositiveIntegerField(verbose_name="kills"),
        ),
        migrations.AlterField(
            model_name="round",
            name="runners",
            field=models.PositiveSmallIntegerField(verbose_name="runners"),
        ),
        migrations.AlterField(
            model_name="round",
            name="size",
            field=models.PositiveSmallIntegerField(verbose_name="size"),
        ),
        migrations.AlterField(
            model_name="round",
            name="venue",
            field=models.CharField(
                choices=[("public", "Public"), ("private", "Private"), ("night", "Game night")],
                max_length=10,
                verbose_name="venue",
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="winning_player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="gamehall.player",
                verbose_name="winning player",
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="won_by_bot",
            field=models.BooleanField(default=False, verbose_name="won by a bot"),
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("runner", models.PositiveIntegerField()),
                ("won", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="gamehall.player",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="maze_participants",
                        to="gamehall.result",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="maze.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("round"), models.F("runner"), name="one_maze_participant"
                    )
                ],
            },
        ),
        migrations.RunPython(link_participants, migrations.RunPython.noop),
    ]
