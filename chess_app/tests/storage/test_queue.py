"""The queue of reviews, which several servers and many people share."""

import pytest
from django.utils import timezone

from chess_app.models import Review
from chess_app.reviews import queue, reports
from chess_app.rules.evaluation import Evaluation
from chess_app.rules.review import Assessment
from chess_app.tests.rows import an_upload, reviewed, won_game
from gamehall.identity.models import Player
from gamehall.refusal import Refused

pytestmark = pytest.mark.django_db


def test_a_review_has_one_worker_until_its_lease_ends():
    an_upload()
    first = queue.claim()
    assert queue.claim() is None
    Review.objects.update(lease_ends=timezone.now())
    second = queue.claim()
    assert not queue.store(first, [])
    assert queue.store(second, [])


def test_games_played_here_are_reviewed_before_uploads():
    upload, played = an_upload(), reviewed(won_game())
    assert (reports.report(upload)["ahead"], reports.report(played)["ahead"]) == (1, 0)
    assert [queue.claim(), queue.claim()] == [played, upload]


def test_the_queue_of_uploads_is_limited_but_not_for_games_played_here():
    for _ in range(queue.MAX_WAITING):
        an_upload()
    with pytest.raises(Refused, match="Too many"):
        an_upload()
    assert reviewed(won_game()).pk


def test_a_loop_fills_its_own_share_and_a_classmate_comes_second():
    looper, classmate = (Player.objects.create(name=name) for name in ("Loop", "Mate"))
    first, *_ = [reviewed(won_game(player=looper)) for _ in range(queue.MAX_WAITING_FOR_AN_OWNER)]
    with pytest.raises(Refused) as refused:
        reviewed(won_game(player=looper))
    assert refused.value.code == "tooManyRequests"
    theirs = an_upload(classmate)
    assert reports.report(theirs)["ahead"] == 1
    assert [queue.claim(), queue.claim()] == [first, theirs]


def test_a_player_gets_in_and_comes_second_when_visitors_have_filled_the_queue():
    for _ in range(queue.MAX_WAITING):
        an_upload()
    assert reports.report(an_upload(Player.objects.create(name="Mate")))["ahead"] == 1


def test_a_crowd_of_new_guests_counts_as_one_in_the_turns():
    for _ in range(10):
        an_upload(Player.objects.create(name="Loop"), is_newcomer=True)
    assert reports.report(an_upload(Player.objects.create(name="Mate")))["ahead"] == 1


def test_who_asked_is_forgotten_once_a_review_is_done():
    assert an_upload().owner == "address:10.0.0.1"
    assert queue.store(queue.claim(), [Assessment(Evaluation(0))] * 3)
    assert list(Review.objects.values_list("done", "owner")) == [(True, "")]
