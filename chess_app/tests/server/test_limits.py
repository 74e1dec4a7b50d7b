"""Floods and bans."""

from chess_app.tests.driving import begin, seated, upload


def test_floods_are_refused_while_a_game_goes_on(start_hall):
    hall = start_hall(
        env={"GAMEHALL_CHESS_GAMES_PER_MINUTE": "5", "GAMEHALL_CHESS_REVIEWS_PER_MINUTE": "3"}
    )
    honest, flooder = seated(hall), seated(hall)
    assert [begin(flooder).status_code for _ in range(7)] == [200] * 5 + [429] * 2
    assert begin(honest).status_code == 200
    assert [upload(flooder, "1. e4").status_code for _ in range(4)] == [302] * 3 + [429]
    stranger = hall.client()
    assert [stranger.post("/chess/hint").status_code for _ in range(61)] == [400] * 60 + [429]
    assert honest.post("/move", content="e2e4").status_code == 200
    assert honest.post("/chess/hint").status_code == 200


def test_a_banned_player_can_neither_begin_nor_move(hall):
    client = seated(hall, username="Banned")
    hall.sql("update gamehall_player set banned = 1 where name = 'Banned'")
    assert client.post("/move", content="e2e4").status_code == 403
    assert begin(client).status_code == 403
