"""Puts a finished round in the database."""

from copy import copy
from dataclasses import replace

from gamehall.identity.locking import lock_players
from gamehall.results.models import Result
from gamehall.results.recording import record
from maze import phrases
from maze.boards import win_category
from maze.models import DELETED_NAME, Participant, Replay, Round
from maze.rules.events import Finished, Tally


class UnsavedRound:
    """A copy of all that is stored of a round, which a writer's thread can `save`."""

    def __init__(self, finish: Finished, venue: str, room: str) -> None:
        winner = finish.winner
        people = [tally for tally in finish.tallies if not tally.member.is_bot]
        self.round = Round(
            venue=venue,
            room=room,
            size=finish.maze.size,
            maze=finish.maze.rows,
            winner=winner.name if winner else "",
            won_by_bot=bool(winner and winner.is_bot),
            bots_only=not any(tally.has_run for tally in people),
            duration_ms=finish.duration_ms,
            runners=len(finish.tallies),
            kills=finish.kills,
        )
        self.replay = finish.replay
        self._winner_id = winner.id if winner else None
        self.player_ids = {
            member.id: member.player_id
            for member in (*finish.people_in_replay, *(tally.member for tally in people))
            if member.player_id or member is winner or member.is_expelled
        }
        """By runner id. None for someone without a ticket who won or was expelled."""
        # A player who left and came back has several tallies, of which the best counts.
        self._best_tallies = {
            tally.member.player_id: replace(tally, member=copy(tally.member))
            for tally in sorted(people, key=lambda tally: -tally.nearest_steps)
            if tally.member.id in self.player_ids and not self.round.bots_only
        }

    def save(self) -> None:
        """Harmless to repeat. Nothing is stored of a player who was deleted during the round."""
        if Round.objects.filter(pk=self.round.pk).exists():
            return
        players = lock_players(self.player_ids.values())
        deleted = [id_ for id_, pk in self.player_ids.items() if pk and pk not in players]
        if self._winner_id in deleted:
            self.round.winner = DELETED_NAME
        results = {pk: self._record(tally) for pk, tally in self._best_tallies.items()}
        participants = [
            Participant(
                round=self.round,
                runner=runner,
                won=runner == self._winner_id,
                player=players.get(pk or 0),
                result=results.get(pk) if pk or runner == self._winner_id else None,
                is_player_deleted=runner in deleted,
            )
            for runner, pk in self.player_ids.items()
        ]
        self.round.winning_player = next((p.player for p in participants if p.won), None)
        self.round.save()
        Replay.objects.create(round=self.round, gzipped=self.replay)
        Participant.objects.bulk_create(participants)

    def _record(self, tally: Tally) -> Result | None:
        round_, member = self.round, tally.member
        won, is_public = member.id == self._winner_id, round_.venue == Round.Venue.PUBLIC
        facts = {"size": round_.size, "kills": tally.kills}
        result = record(
            f"maze:{round_.id}:{member.id}",
            game="maze",
            name=member.name,
            player_id=member.player_id,
            category=win_category(round_.size, is_public=is_public) if won else "",
            score=int(won),
            duration_ms=round_.duration_ms,
            summary=(
                phrases.WON(seconds=f"{round_.seconds:.1f}", **facts)
                if won
                else phrases.FELL_SHORT(cells=tally.nearest_steps, **facts)
            ),
            link=round_.get_absolute_url(),
        )
        return result if result.pk else None
