import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0002_protect_classes"),
        ("gamehall", "0009_log_forgets_the_deleted"),
    ]

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(editable=False, max_length=100)),
                ("code", models.CharField(max_length=6, unique=True, verbose_name="code")),
                ("title", models.CharField(max_length=60, verbose_name="title")),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="events",
                        to="gamehall.player",
                        verbose_name="organiser",
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="classes.classroom",
                        verbose_name="class",
                    ),
                ),
                (
                    "part_of",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="events.event",
                    ),
                ),
                ("origin", models.CharField(blank=True, editable=False, max_length=300)),
                ("locked", models.BooleanField(default=False, editable=False)),
                ("played", models.BooleanField(default=False, editable=False)),
                ("abandoned", models.BooleanField(default=False, editable=False)),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                (
                    "updated",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="updated"),
                ),
                ("ended", models.DateTimeField(null=True, verbose_name="ended")),
            ],
            options={
                "verbose_name": "event",
                "verbose_name_plural": "events",
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="events.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to="gamehall.player",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=50)),
                ("name_locked", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("withdrawn", "Withdrawn"),
                            ("removed", "Removed"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("has_come", models.BooleanField(default=True)),
                ("is_busy", models.BooleanField(default=False)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("points", models.FloatField(null=True)),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("event"), models.F("player"), name="one_entrant"
                    )
                ],
            },
        ),
    ]
