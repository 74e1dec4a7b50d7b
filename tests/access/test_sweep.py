"""The sweep that ends revoked connections when no announcement has."""

import pytest
from asgiref.sync import async_to_sync

from gamehall.access.credentials import Credentials
from gamehall.access.revocation import connections
from gamehall.identity.tickets import Ticket
from gamehall.models import Player

pytestmark = pytest.mark.django_db(transaction=True)
sweep = async_to_sync(connections.sweep)


class Connection:
    def __init__(self, name):
        self.player, self.ended_with = Player.objects.create(name=name), []
        connections.watch(Credentials(Ticket.of(self.player)), self.end)

    def end(self, refusal):
        self.ended_with.append(refusal.code)

    def ban_unannounced(self, banned=True):
        Player.objects.filter(pk=self.player.pk).update(banned=banned)


@pytest.fixture
def anna_and_bo():
    both = Connection("Anna"), Connection("Bo")
    yield both
    for each in both:
        connections.unwatch(each.end)


def test_it_leaves_a_room_the_time_of_one_sweep_to_close_its_own_socket(anna_and_bo):
    anna, bo = anna_and_bo
    anna.ban_unannounced()
    sweep()
    assert anna.ended_with == []
    sweep()
    assert anna.ended_with == ["banned"]
    sweep()
    assert (anna.ended_with, bo.ended_with) == (["banned"], [])


def test_a_ban_that_was_lifted_in_between_does_not_count_for_the_next(anna_and_bo):
    anna, _ = anna_and_bo
    for banned in (True, False, True):
        anna.ban_unannounced(banned)
        sweep()
    assert anna.ended_with == []
