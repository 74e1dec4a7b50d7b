"""Which idle guests outlast pruning."""

from datetime import timedelta

import pytest
from django.utils import timezone

from gamehall.identity.models import LoginSession, Player
from gamehall.identity.sessions import GUEST_KEY
from gamehall.night.models import Night
from gamehall.operations.pruning import prune

LONG_AGO = timezone.now() - timedelta(days=999)


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda guest: guest.bot_drafts.create(source="1"), id="draft"),
        pytest.param(lambda guest: guest.bot_versions.create(source="1"), id="version"),
        pytest.param(lambda guest: guest.passed_lessons.create(source="1"), id="lesson"),
        pytest.param(
            lambda guest: guest.entries.create(event=Night.objects.create()), id="entrant"
        ),
        pytest.param(lambda guest: Night.objects.create(owner=guest), id="owner"),
    ],
)
def test_a_guest_stays_with_their_session_while_something_of_theirs_is_kept(db, client, make):
    guest, _ = (Player.objects.create(name=name, last_seen=LONG_AGO) for name in ("Kept", "Idle"))
    session = client.session
    session[GUEST_KEY] = guest.pk
    session.save()
    LoginSession.objects.update(expire_date=LONG_AGO)
    row = make(guest)

    prune()
    assert Player.objects.get(last_seen=LONG_AGO) == guest
    assert "Kept" in client.get("/profile/").text

    row.delete()
    prune()
    assert not Player.objects.filter(last_seen=LONG_AGO).exists()


def test_no_accounts_login_is_renewed_for_the_guest_who_waits_behind_it(client, django_user_model):
    guest = Player.objects.create(name="Kept")
    guest.bot_drafts.create(source="1")
    client.force_login(django_user_model.objects.create(username="ada"))
    LoginSession.objects.update(player=guest, expire_date=LONG_AGO)
    prune()
    assert not LoginSession.objects.exists()
