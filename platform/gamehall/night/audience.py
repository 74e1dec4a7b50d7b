"""The sockets on this node that follow a night.

Pages move their player by what a bulletin says, so a socket gets none that was read before it came.
"""

from collections import defaultdict

from gamehall.database import in_database
from gamehall.night.bulletin import LiveMarks, read_bulletin
from gamehall.night.models import Night
from gamehall.sockets import event
from gamehall.sockets.line import Line


class Audience:
    def __init__(self) -> None:
        self._shown: defaultdict[int, dict[Line, str]] = defaultdict(dict)
        """By night, the frame that each line was sent last."""
        self._live: LiveMarks = {}

    async def follow(self, night: Night, line: Line) -> None:
        self._show(night.pk, line, await in_database(self._write_frame, night))

    async def tell_news(self, live: LiveMarks) -> None:
        self._live = live
        self._forget_leavers()
        followers = {night_id: list(shown) for night_id, shown in self._shown.items()}
        if followers:
            frames = await in_database(self._write_frames, list(followers))
            for night_id, frame in frames.items():
                for line in followers[night_id]:
                    self._show(night_id, line, frame)

    def _forget_leavers(self) -> None:
        for night_id, shown in list(self._shown.items()):
            for line in [line for line in shown if line.closing]:
                del shown[line]
            if not shown:
                del self._shown[night_id]

    def _show(self, night_id: int, line: Line, frame: str) -> None:
        if frame != self._shown[night_id].get(line):
            self._shown[night_id][line] = frame
            line.send(frame)

    def _write_frames(self, night_ids: list[int]) -> dict[int, str]:
        nights = Night.objects.filter(pk__in=night_ids)
        return {night.pk: self._write_frame(night) for night in nights}

    def _write_frame(self, night: Night) -> str:
        return event("bulletin", read_bulletin(night, self._live))


audience = Audience()
