from testkit.server import fetch_ticket
from testkit.sockets import BareSocket
from testkit.waiting import wait_until


def test_a_new_app_appears_in_the_lobby_and_on_the_leaderboards(start_hall, tally_env):
    hall = start_hall(env=tally_env | {"GAMEHALL_GAMES": "dogs,chess_app,maze,tally"})
    anna = hall.client()
    with BareSocket(hall, "/tally/socket.io/", {"ticket": fetch_ticket(anna, "Anna")}) as socket:
        assert "Press the button." in anna.get("/").text
        playing = anna.get("/hall/playing").json()
        assert playing == {"dogs": 0, "chess_app": 0, "maze": 0, "tally": 1}
        socket.call("press", 4321)
        socket.call("bank", "first")
    wait_until(lambda: "4,321" in anna.get("/leaderboards/").text)
    assert "Most presses" in anna.get("/leaderboards/").text
