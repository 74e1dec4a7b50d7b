from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("chess_app", "0003_seat_stored_games")]

    operations = [
        migrations.RemoveConstraint(
            model_name="game",
            name="one_running_chess_game",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="chess_game_age",
        ),
        migrations.RemoveField(
            model_name="game",
            name="budget_ms",
        ),
        migrations.RemoveField(
            model_name="game",
            name="color",
        ),
        migrations.RemoveField(
            model_name="game",
            name="increment_ms",
        ),
        migrations.RemoveField(
            model_name="game",
            name="name",
        ),
        migrations.RemoveField(
            model_name="game",
            name="outcome",
        ),
        migrations.RemoveField(
            model_name="game",
            name="player",
        ),
    ]
