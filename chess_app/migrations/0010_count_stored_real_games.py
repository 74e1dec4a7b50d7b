"""The results that earlier releases stored for real boards count for their players.

None of them is rated, since those releases offered no rated tournament on real boards.
"""

from typing import Any

from django.db import migrations

SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
SUMMARIES = {
    1.0: ("chess.casual.won", "Won a casual game"),
    0.5: ("chess.casual.drawn", "Drew a casual game"),
    0.0: ("chess.casual.lost", "Lost a casual game"),
}


def count_games(apps: Any, schema_editor: Any) -> None:
    real_game = apps.get_model("chess_app", "RealGame")
    result = apps.get_model("gamehall", "Result")
    boards = apps.get_model("chess_tournaments", "Pairing").objects.filter(
        round__tournament__venue="boards", result__in=SCORES
    )
    games, results = [], []
    for board in boards.select_related("round", "white__player", "black__player").order_by("pk"):
        white, black, score = board.white.player, board.black.player, SCORES[board.result]
        if white or black:
            game = real_game(pairing_id=board.pk, score=score, created=board.round.started)
            game.white, game.white_entrant_id = white, board.white_id
            game.black, game.black_entrant_id = black, board.black_id
            games.append(game)
        for side, player, own in (("w", white, score), ("b", black, 1 - score)):
            if player:
                code, english = SUMMARIES[own]
                phrase = {"code": "chess.real", "values": {"summary": {"code": code, "values": {}}}}
                results.append(
                    result(
                        uid=f"chess:board:{board.pk}:{side}",
                        game="chess_app",
                        category="game",
                        player=player,
                        name=player.name,
                        summary=f"{english} (on a real board)",
                        summary_phrase=phrase,
                        created=board.round.started,
                    )
                )
    real_game.objects.bulk_create(games, batch_size=500)
    result.objects.bulk_create(results, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("chess_app", "0009_real_games_and_rating_steps"),
        ("chess_tournaments", "0004_breaks_run_on_hall_time"),
    ]

    operations = [migrations.RunPython(count_games, migrations.RunPython.noop)]
