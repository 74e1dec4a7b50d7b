import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import chess_app.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("chess_app", "0001_initial"),
        ("gamehall", "0005_nights_for_a_class"),
    ]

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=chess_app.models.game.new_short_key, max_length=8, unique=True
                    ),
                ),
                ("is_listed", models.BooleanField(default=False)),
                ("color", models.CharField(max_length=1)),
                (
                    "final_color",
                    models.CharField(choices=[("w", "White"), ("b", "Black")], max_length=1),
                ),
                ("control", models.CharField(blank=True, max_length=10)),
                ("opponent_control", models.CharField(blank=True, max_length=10)),
                ("start_fen", models.CharField(max_length=100)),
                ("rated", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("canceled", "Canceled"),
                        ],
                        db_index=True,
                        default="open",
                        max_length=10,
                    ),
                ),
                ("decline_reason", models.CharField(blank=True, max_length=20)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player_id", models.BigIntegerField(db_index=True)),
                ("node", models.CharField(max_length=22)),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.FloatField(default=1500.0)),
                ("deviation", models.FloatField(default=350.0)),
                ("volatility", models.FloatField(default=0.06)),
                ("games", models.PositiveIntegerField(default=0)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("before", models.IntegerField()),
                ("after", models.IntegerField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AlterModelOptions(
            name="game",
            options={"verbose_name": "game", "verbose_name_plural": "games"},
        ),
        migrations.AlterModelOptions(
            name="imprint",
            options={"verbose_name": "imprint", "verbose_name_plural": "imprint"},
        ),
        migrations.AlterModelOptions(
            name="score",
            options={"verbose_name": "score", "verbose_name_plural": "scores"},
        ),
        migrations.AddField(
            model_name="game",
            name="black",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="chess_games_as_black",
                to="gamehall.player",
                verbose_name="Black",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="black_budget_ms",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="black_control",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="game",
            name="black_seen_ms",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="clock_log",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="game",
            name="draw_offer",
            field=models.CharField(
                blank=True, choices=[("w", "White"), ("b", "Black")], max_length=1
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="event_url",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="game",
            name="first_move_ms",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="rated",
            field=models.BooleanField(default=False, verbose_name="rated"),
        ),
        migrations.AddField(
            model_name="game",
            name="source",
            field=models.CharField(
                choices=[
                    ("solo", "Against Stockfish"),
                    ("ai", "A program against Stockfish"),
                    ("friend", "Challenge"),
                    ("lobby", "Open challenge"),
                    ("tournament", "Tournament"),
                ],
                default="solo",
                max_length=10,
                verbose_name="source",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="takeback_offer",
            field=models.CharField(
                blank=True, choices=[("w", "White"), ("b", "Black")], max_length=1
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="white",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="chess_games_as_white",
                to="gamehall.player",
                verbose_name="White",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="white_budget_ms",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="white_control",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="game",
            name="white_seen_ms",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="winner",
            field=models.CharField(
                blank=True,
                choices=[("w", "White"), ("b", "Black")],
                max_length=1,
                verbose_name="winner",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="owner",
            field=models.CharField(blank=True, db_default="", default="", max_length=80),
        ),
        migrations.AddField(
            model_name="review",
            name="turn",
            field=models.PositiveBigIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="game",
            name="created",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
        ),
        migrations.AlterField(
            model_name="game",
            name="level",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (1, "Level 1 · Beginner"),
                    (2, "Level 2 · Easy"),
                    (3, "Level 3 · Casual"),
                    (4, "Level 4 · Medium"),
                    (5, "Level 5 · Keen"),
                    (6, "Level 6 · Strong"),
                    (7, "Level 7 · Fierce"),
                    (8, "Level 8 · Hard"),
                ],
                null=True,
                verbose_name="level",
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="practice",
            field=models.BooleanField(default=False, verbose_name="practice"),
        ),
        migrations.AlterField(
            model_name="game",
            name="score",
            field=models.PositiveIntegerField(null=True, verbose_name="score"),
        ),
        migrations.AlterField(
            model_name="game",
            name="updated",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="updated"),
        ),
        migrations.AlterField(
            model_name="imprint",
            name="address",
            field=models.TextField(blank=True, verbose_name="address"),
        ),
        migrations.AlterField(
            model_name="imprint",
            name="email",
            field=models.EmailField(blank=True, max_length=254, verbose_name="email"),
        ),
        migrations.AlterField(
            model_name="imprint",
            name="notes",
            field=models.TextField(
                blank=True,
                help_text="Anything else that the law asks of you.",
                verbose_name="notes",
            ),
        ),
        migrations.AlterField(
            model_name="imprint",
            name="operator",
            field=models.CharField(max_length=200, verbose_name="operator"),
        ),
        migrations.AlterField(
            model_name="imprint",
            name="phone",
            field=models.CharField(blank=True, max_length=50, verbose_name="phone"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["reason", "source"], name="chess_game_running"),
        ),
        migrations.AddField(
            model_name="challenge",
            name="challenger",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="gamehall.player"
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="opponent",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="gamehall.player",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="rematch_of",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rematches",
                to="chess_app.game",
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="chess_rating",
                to="gamehall.player",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rating_changes",
                to="chess_app.game",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="chess_rating_changes",
                to="gamehall.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(
                models.F("game"), models.F("player"), name="chess_game_rated_once"
            ),
        ),
    ]
