"""What a night adds to the rules for entrants that tests/events holds for every kind."""

import pytest

from gamehall.identity.tickets import read_ticket
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from tests.events.kinds import Night


@pytest.fixture
def evening(db):
    return Night()


def ticket_of(client, **fields):
    return read_ticket(client.post("/hall/ticket", fields).json()["ticket"])


def test_the_nights_name_for_someone_is_in_their_ticket_for_its_stage_only(evening):
    rude = evening.join("Rude")
    evening.do("rename", entrant=rude.entrant, name="Otto")
    assert (ticket_of(rude, night=evening.begin()).name, ticket_of(rude).name) == ("Otto", "Rude")


def test_a_ticket_is_for_the_night_that_its_page_came_from(evening):
    other = Night()
    both = other.join(evening.join("Al"))
    for key in (evening.begin(), other.begin()):
        assert ticket_of(both, night=key).stage == key


def test_a_banned_player_who_is_deleted_gives_up_their_points(evening):
    winner, al, cheat = map(evening.join, ["Winner", "Al", "Cheat"])
    evening.play(cheat, winner, al)
    set_banned(cheat.player, True)
    for client in (winner, cheat):
        delete_player(client.player)
    evening.play(al)
    assert evening.standings() == [(1, "Deleted player", 2), (1, "Al", 2)]
    assert evening.state["over"]


def test_who_was_banned_at_the_end_stays_out_until_the_organiser_lets_them_in(evening):
    al, cheat = map(evening.join, ["Al", "Cheat"])
    evening.play(al, cheat)
    set_banned(cheat.player, True)
    evening.do("end")
    set_banned(cheat.player, False)
    assert evening.standings() == [(1, "Al", 1)]
    evening.do("return", entrant=cheat.entrant)
    assert evening.standings() == [(1, "Al", 2), (2, "Cheat", 1)]


def test_striking_out_the_winner_ranks_the_others_afresh_and_can_be_undone(evening):
    cheat, al, bo = map(evening.join, ["Cheat", "Al", "Bo"])
    evening.play(cheat, al, bo)
    evening.do("end")
    before = evening.standings()
    evening.do("remove", entrant=cheat.entrant)
    assert evening.standings() == [(1, "Al", 2), (2, "Bo", 1)]
    assert al.player.entries.get().place == 1
    evening.do("return", entrant=cheat.entrant)
    assert evening.standings() == before
