import httpx
import pytest


def test_a_download_that_fails_halfway_is_broken_off(start_hall, server_name, tally_env):
    client = start_hall(server=server_name, env=tally_env).client()
    for _ in range(2):
        with pytest.raises((httpx.ReadError, httpx.RemoteProtocolError)):
            client.get("/tally/broken.txt")
    assert client.get("/tally/").status_code == 200
