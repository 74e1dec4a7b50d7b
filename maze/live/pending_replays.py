"""A room serves a replay until the database has it, so that its link works at once."""

from gamehall.live import Host
from maze.live.commands import PendingReplay
from maze.rounds.storing import UnsavedRound


def replay_alias(round_id: object) -> str:
    return f"maze-replay:{round_id}"


class PendingReplays:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._by_round: dict[str, PendingReplay] = {}

    def get(self, round_id: str) -> PendingReplay | None:
        return self._by_round.get(round_id)

    def store(self, unsaved: UnsavedRound) -> None:
        round_id = str(unsaved.round.id)
        player_ids = {runner: pk for runner, pk in unsaved.player_ids.items() if pk}
        self._by_round[round_id] = PendingReplay(unsaved.replay, player_ids, unsaved.round.room)
        self._host.publish(replay_alias(round_id))
        self._host.write(unsaved.save).add_done_callback(lambda _: self._forget(round_id))

    def _forget(self, round_id: str) -> None:
        del self._by_round[round_id]
        self._host.withdraw(replay_alias(round_id))
