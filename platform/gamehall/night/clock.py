"""A stage's clock, which stands still while the hall is down. See `gamehall.live.uptime`."""

from datetime import UTC, datetime, timedelta

from django.db.models import F

from gamehall.live import uptime
from gamehall.night.models import NightStage


def set_clock(stage: NightStage, left_s: int) -> None:
    stage.stamped_at_ms = uptime.wall_ms()
    stage.ends_at = datetime.fromtimestamp(stage.stamped_at_ms / 1000 + left_s, UTC)
    stage.save(update_fields=["ends_at", "stamped_at_ms"])


def deadline(stage: NightStage) -> datetime:
    """When a running stage ends, if the hall stays up from now on."""
    assert stage.ends_at is not None, "a stage has an end from when it starts"
    return stage.ends_at + _downtime(stage, uptime.wall_ms())


def note_heartbeat(stage: NightStage) -> None:
    """Note that the hall is up, unless another node has done so or set the clock meanwhile."""
    now_ms = uptime.wall_ms()
    NightStage.objects.filter(pk=stage.pk, stamped_at_ms=stage.stamped_at_ms).update(
        ends_at=F("ends_at") + _downtime(stage, now_ms), stamped_at_ms=now_ms
    )


def _downtime(stage: NightStage, now_ms: int) -> timedelta:
    if stage.stamped_at_ms is None:
        return timedelta()
    gap_ms = now_ms - stage.stamped_at_ms
    return timedelta(milliseconds=gap_ms - uptime.uptime_ms(stage.stamped_at_ms, now_ms))
