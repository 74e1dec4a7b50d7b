"""The backups folder: a backup for each day of use, kept for 30 days."""

import stat
from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.utils import timezone

from gamehall.models import Player
from gamehall.operations.backups import archive, folder
from testkit.waiting import wait_until
from tests.storage.stored import backups_in, database_in, reasons_in


@pytest.fixture
def place(transactional_db, tmp_path, settings):
    """The backups folder of a hall in this process."""
    settings.BACKUP_DIR = tmp_path
    return tmp_path


def plant(place, days_ago, reason="daily"):
    file = place / f"{timezone.localtime() - timedelta(days_ago):%Y-%m-%d-%H%M%S}-{reason}.zip"
    file.touch()
    return file


def test_a_day_gets_one_backup_which_replaces_those_older_than_30_days(place):
    Player.objects.create(name="Anna")
    hosts_own = plant(place, 99, "before the holidays")
    for reason in ("daily", "stop", "before-maze-0002_participants"):
        plant(place, 30.1, reason)
    recent = plant(place, 29.9)
    (place / f"{archive.DRAFT_PREFIX}of-a-killed-process").mkdir()
    assert folder.is_daily_backup_due()

    folder.back_up_daily()
    *kept, todays = backups_in(place)
    assert kept == [hosts_own, recent]
    assert b"Anna" in database_in(todays)
    assert not folder.is_daily_backup_due()
    Player.objects.create(name="Zebedee")
    folder.back_up_daily()
    assert b"Zebedee" not in database_in(backups_in(place)[-1])


def test_an_empty_hall_does_not_push_out_the_newest_backup(place):
    newest = plant(place, 99)
    folder.back_up_daily()
    folder.back_up_at_stop()
    assert backups_in(place) == [newest]


def test_a_backup_that_fails_half_way_leaves_nothing_and_the_newest_stays(place, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    Player.objects.create(name="Anna")
    newest = plant(place, 99)
    monkeypatch.setattr(archive.os, "fsync", fill_the_disk)
    with pytest.raises(CommandError, match="No space left"):
        folder.back_up_daily()
    assert backups_in(place) == [newest]


@pytest.fixture
def used_hall(new_hall):
    hall = new_hall()
    hall.add_player("Anna")
    return hall


@pytest.mark.server
def test_a_server_makes_the_days_backup_by_itself_and_keeps_it_private(used_hall):
    place = used_hall.data_dir / "backups"
    with used_hall:
        [backup] = wait_until(lambda: list(place.glob("*.zip")))
    assert reasons_in(place) == ["daily", "stop"]
    assert b"Anna" in database_in(backup)
    assert [stat.S_IMODE(each.stat().st_mode) for each in (place, backup)] == [0o700, 0o600]


@pytest.mark.server
def test_a_failing_backup_is_reported_and_the_hall_goes_on(used_hall):
    # Permissions don't stop root, but a file in the way stops anyone.
    (used_hall.data_dir / "backups").touch()
    with used_hall as hall:
        wait_until(lambda: "backup has failed. Cannot write to the" in hall.log)
        assert "backup has failed. Cannot write to" in hall.admin_client().get("/admin/").text
    assert "The backup at this stop has failed" in hall.log
    assert hall.process.returncode == 0
