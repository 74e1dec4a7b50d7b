"""The sockets on this node that follow a night."""

from collections import defaultdict

from gamehall.sockets.line import Line


class Audience:
    def __init__(self) -> None:
        self._lines: defaultdict[int, set[Line]] = defaultdict(set)
        self._latest: dict[int, str] = {}

    def follow(self, night_id: int, line: Line) -> None:
        self._lines[night_id].add(line)
        if night_id in self._latest:
            line.send(self._latest[night_id])

    def nights(self) -> list[int]:
        """The nights that someone still follows."""
        for night_id, lines in list(self._lines.items()):
            lines -= {line for line in lines if line.closing}
            if not lines:
                del self._lines[night_id]
                self._latest.pop(night_id, None)
        return list(self._lines)

    def show(self, night_id: int, frame: str) -> None:
        if frame != self._latest.get(night_id):
            self._latest[night_id] = frame
            for line in self._lines[night_id]:
                line.send(frame)


audience = Audience()
