"""No route that writes is without a script."""

import pytest

from tests.races import writing_gets
from tests.races.routes import (
    POSTS_FOR_THE_WHOLE_HALL,
    POSTS_THAT_ONLY_READ,
    scripts_by_route,
    views_that_take_a_post,
)


def test_a_route_that_takes_a_post_has_a_script_or_is_listed_as_one_that_reads(db, client):
    scripted = {route for method, route in scripts_by_route() if method == "POST"}
    known = scripted | POSTS_THAT_ONLY_READ | POSTS_FOR_THE_WHOLE_HALL
    assert [routes for routes in views_that_take_a_post(client) if not routes & known] == []


def test_a_get_that_writes_fails_its_test_unless_it_has_a_script(guest, client, monkeypatch):
    monkeypatch.setattr(writing_gets, "scripts_by_route", dict)
    assert client.get("/chess/puzzles/").status_code == 200
    with pytest.raises(pytest.fail.Exception, match="chess_puzzles_solver"):
        client.get("/chess/puzzles/next.json")
