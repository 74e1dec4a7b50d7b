"""The documented deployment: HTTPS and the shipped nginx file."""

from testkit.services import Nginx, program, require
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

DOCUMENTED = {
    "GAMEHALL_HTTPS": "1",
    "GAMEHALL_ALLOWED_HOSTS": "hall.example.org",
    "GAMEHALL_TRUSTED_PROXIES": "127.0.0.1",
}


def test_https_binds_this_host_alone_and_passes_the_deployment_checks(start_hall):
    hall = start_hall(env=DOCUMENTED)
    page = hall.client().get(
        "/", headers={"Host": "hall.example.org", "X-Forwarded-Proto": "https"}
    )
    assert (page.status_code, page.headers["Strict-Transport-Security"]) == (
        200,
        "max-age=31536000",
    )
    assert hall.manage("check", "--deploy").stdout.startswith("System check identified no issues")


def test_nginx_logs_no_code_or_key_even_while_the_hall_is_away(start_hall):
    require([] if program("nginx") else ["nginx"])
    hall = start_hall()
    with Nginx([hall.port] * 2) as nginx:
        client = nginx.client(headers={"Referer": f"{nginx.url}/maze/?room=SECRET"})
        BareSocket(nginx, "/socket.io/?room=SECRET").wire.close()
        for path in ("/maze/?room=SECRET", "/night/SECRET/", "/?key=SECRET"):
            client.get(path)
        # nginx warns of a body that it keeps on disk.
        client.post("/chess/challenge/SECRET/accept", content=bytes(100_000))
        hall.stop()
        assert client.get("/chess/game/SECRET/?key=SECRET").status_code == 502
        wait_until(lambda: " 502 " in nginx.log and " 101 " in nginx.log)
        assert "SECRET" not in nginx.log
        assert "GET /maze 200" in nginx.log and "GET /chess 502" in nginx.log
