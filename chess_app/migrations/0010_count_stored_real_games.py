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
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    boards = rows("chess_tournaments.Pairing").filter(
        round__tournament__venue="boards", result__in=SCORES
    )
    boards = boards.exclude(white__player=None, black__player=None).order_by("pk")
    for board in boards.select_related("round", "white__player", "black__player"):
        game = rows("chess_app.RealGame").create(
            pairing_id=board.pk,
            white=board.white.player,
            black=board.black.player,
            white_entrant_id=board.white_id,
            black_entrant_id=board.black_id,
            score=SCORES[board.result],
            created=board.round.started,
        )
        for side, player, own in (("w", game.white, game.score), ("b", game.black, 1 - game.score)):
            code, english = SUMMARIES[own]
            values = {"summary": {"code": code, "values": {}}}
            if player:
                rows("gamehall.Result").create(
                    uid=f"chess:board:{game.pk}:{side}",
                    game="chess_app",
                    category="game",
                    player=player,
                    name=player.name,
                    summary=f"{english} (on a real board)",
                    summary_phrase={"code": "chess.real", "values": values},
                    created=game.created,
                )


class Migration(migrations.Migration):
    dependencies = [
        ("chess_app", "0009_real_games_and_rating_steps"),
        ("chess_tournaments", "0004_breaks_run_on_hall_time"),
    ]

    operations = [migrations.RunPython(count_games, migrations.RunPython.noop)]
