from gamehall.models import Player, Result


def test_results_come_in_pages_and_outlast_their_game(db, client):
    client.post("/hall/name", {"name": "Anna"})
    anna = Player.objects.get()
    for number, game in enumerate(["draughts", *["maze"] * 29]):
        Result.objects.create(uid=number, game=game, player=anna, summary="A fine run")
    newer, older = (client.get("/profile/", {"page": page}).text for page in (1, 2))
    assert (newer.count("A fine run"), older.count("A fine run")) == (25, 5)
    assert "?page=2" in newer
    assert ">draughts<" in older
