"""Rivals as a room: it seats people, plays game after game, and broadcasts and stores them."""

from asyncio import Future
from collections.abc import Mapping, Sequence
from functools import partial
from random import getrandbits
from typing import Any

from msgspec.structs import replace

from dogs.live import commands, push, store
from dogs.live.broadcaster import Changed
from dogs.live.rivals import snapshots, views, wire
from dogs.live.rivals.audience import Audience
from dogs.live.rivals.commands import Act, Seated, TakeSeat
from dogs.live.rivals.game import LiveGame
from dogs.live.rivals.roster import SILENT_MS, Entrant, Roster
from dogs.live.room import RETIRED
from dogs.options import current_options, rivals_town
from dogs.phrases import RIVALS_TITLE
from dogs.rules.dog import Move
from dogs.rules.rivals.match import MATCH_MS, Match
from dogs.rules.rivals.views import frame_of
from gamehall.database import in_database
from gamehall.live import Closing, Command, Host, Member, Peer, Room
from gamehall.live.moderation import REMOVED
from gamehall.phrases import SIDE_NAMES
from gamehall.teams import COUNTDOWN_MS, PATIENCE_MS, Phase, Teams

LONGEST_TICK_MS = 1000
"""After a longer stall a game goes on from there. A longer tick of a stopped clock is cut up."""


class PackRoom(Room):
    """What the kinds in `dogs.live.rivals.kinds` share."""

    def __init__(
        self, name: str, host: Host, map_id: str, teams: Teams, length_ms: int = MATCH_MS
    ) -> None:
        super().__init__(name, host)
        self._length_ms = length_ms
        self.options = current_options()
        self.tick_ms = self.options.tick_ms
        self.roster = Roster(host, teams)
        self.game = self._new_game(map_id, teams)
        self.audience = Audience(self.game)
        self.replay: str | None = None
        """The path of the last game's."""
        self._sent_version = self._saved_version = teams.version
        self._unsaved_ms = 0

    @classmethod
    async def resumable(cls) -> Sequence[str]:
        return await in_database(store.saved_names, cls.kind)

    @property
    def teams(self) -> Teams:
        return self.roster.teams

    @property
    def map_id(self) -> str:
        return self.game.match.town.plain.id

    def restore(self, saved: snapshots.Saved, names: Mapping[int, str]) -> None:
        """`names` are by player id. A player who is left out may no longer play."""
        self.roster.teams, self.replay = saved.teams, saved.replay
        self._play(snapshots.restore(saved))
        for person in (*self.teams.people(), *self.teams.leavers):
            person.name = names.get(person.player_id or 0, person.name)
        for entrant in saved.entrants:
            player_id = entrant.owner.player_id
            if player_id is None or player_id in names:
                entrant.name = names.get(player_id or 0, entrant.name)
                self.roster.add(entrant)
            else:
                self.teams.leave(entrant.id)

    def set_up(self, map_id: str, teams: Teams) -> None:
        """Start again with these, in a room that nobody belongs to."""
        self._play(self._new_game(map_id, teams))
        self.roster.teams, self.replay, self._sent_version = teams, None, -1

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        reply = self._carry_out(command, peer)
        if not self.tick_ms:
            self._publish()
        return reply

    def tick(self, elapsed_ms: int) -> None:
        self._advance(min(elapsed_ms, LONGEST_TICK_MS))

    def leave(self, peer: Peer) -> None:
        subscribers = self.audience.subscribers
        if (entrant := subscribers.pop(peer, None)) and entrant not in subscribers.values():
            self.roster.disconnect(entrant)

    def close(self, reason: Closing) -> None:
        if reason is Closing.SUSPENDED:
            self._save()
            return
        if self.teams.phase is Phase.PLAYING:
            self.finish()
            self._publish()
        self.host.write(partial(store.discard, self.key(self.name)), replaces="snapshot")

    def members(self) -> Sequence[Member]:
        return [
            Member(e.id, e.name, self._whereabouts(e), e.owner.player_id, e.owner.brought_by)
            for e in self.roster
        ]

    def people(self) -> int:
        return len([*self.teams.people()])

    def details(self) -> dict[str, Any]:
        sockets = len(self.audience.subscribers)
        return {"map": self.map_id, "phase": self.teams.phase.value, "sockets": sockets}

    def remove(self, member_id: str) -> None:
        self.expel(member_id, REMOVED)

    def expel(self, member_id: str, reason: str) -> None:
        self._end_token(self.roster.by_id[member_id], "retired", reason)
        self.teams.leave(member_id)
        self._publish()
        self._save()

    def rename(self, member_id: str, name: str) -> None:
        self.roster.rename(self.roster.by_id[member_id], name)
        self._publish()

    def take_seat(self, command: TakeSeat) -> Seated:
        """A player who belongs here keeps their seat, and only the new token steers its dog."""
        owner, teams = command.owner, self.teams
        if before := self.roster.of_player(owner.player_id):
            owner = replace(owner, run_uid=before.id)
            seat = self.roster.bring_back(before)
            self.roster.rename(before, command.name)
            self._end_token(before, "takenOver", "Your dog is in another window now.")
        else:
            seat = teams.join(owner.run_uid, command.name, owner.player_id, command.side)
        self.roster.add(Entrant(command.name, owner, self.game.dogs[seat].side))
        if command.is_ready:
            teams.ready(owner.run_uid)
        if away := self.roster.one_too_many():
            self._end_token(away, "retired", RETIRED)
        self._save()
        return Seated(seat, owner.run_uid, self.map_id)

    def finish(self) -> None:
        """Ends the game with the scores that it has, and stores it."""
        match, recording = self.game.match, self.game.recording
        outcome = self.teams.finish(match.scores)
        match.halt()
        if any(person.player_id for person in outcome.people):
            self.replay = recording.path
            recording.add(frame_of(match), self.teams)
            outcome = replace(outcome, is_ranked=outcome.is_ranked and match.is_over)
            self.host.write(partial(recording.finish, outcome, RIVALS_TITLE()))
        self.roster.end_play()

    def after_tick(self) -> None:
        """For a kind that has someone else to tell."""

    def _carry_out(self, command: Command[Any], peer: Peer | None) -> Any:
        match command:
            case commands.SteerAndReport(token_hash, move, assist):
                seat = self._steer(self._hear(token_hash), move, assist)
                return push.MoveTaken(self.game.now_ms, *push.motion_of(self.game.dogs[seat]))
            case commands.ReadState(token_hash):
                own = self.roster.seat_of(self._hear(token_hash))
                return views.rest_state(self.game.match, self.teams, own, self.replay)
            case Act(token_hash, action):
                self._act(self._hear(token_hash), action)
            case commands.ReadPlayers(token_hash):
                self._hear(token_hash)
                return views.rest_names(self.game.match, self.teams)
            case TakeSeat():
                return self.take_seat(command)
            case commands.FindPlayer(token_hash):
                return self.roster.with_token(token_hash).owner.player_id
            case commands.Retire(token_hash):
                self.expel(self.roster.with_token(token_hash).id, RETIRED)
            case commands.Listen(token_hash) if peer is not None:
                self._subscribe(peer, self.roster.with_token(token_hash) if token_hash else None)
            case commands.Advance(elapsed_ms):
                return self._advance(elapsed_ms) if self.awake else None
        return None

    def _hear(self, token_hash: str) -> Entrant:
        entrant = self.roster.with_token(token_hash)
        self.roster.hear(entrant)
        return entrant

    def _act(self, entrant: Entrant, action: wire.RivalsAction) -> None:
        if action.side is not None:
            self.teams.choose_side(entrant.id, action.side)
        if action.house_level is not None:
            self.teams.choose_house_level(entrant.id, action.house_level)
        if action.ready:
            self.teams.ready(entrant.id)
        if action.move is not None:
            self._steer(entrant, action.move, action.assist)

    def _steer(self, entrant: Entrant, move: Move, assist: bool) -> int:
        dog = self.game.dogs[self.roster.bring_back(entrant)]
        if self.teams.phase is Phase.PLAYING and self.game.match.steer(dog, move, assist=assist):
            self.audience.note(dog, Changed.COURSE)
        return dog.id

    def _subscribe(self, peer: Peer, entrant: Entrant | None) -> None:
        if entrant and peer not in self.audience.subscribers:
            self.roster.connect(entrant)
        self.audience.subscribers[peer] = entrant
        self._send_state(only=peer)

    def _end_token(self, entrant: Entrant, code: str, reason: str) -> None:
        self.roster.end_token(entrant)
        for peer in self.audience.unsubscribe_owners(entrant):
            peer.close(code, reason, final=True)

    def _whereabouts(self, entrant: Entrant) -> str:
        seat = self.roster.seat_of(entrant)
        return "away" if seat is None else SIDE_NAMES[self.game.dogs[seat].side].english

    def _new_game(self, map_id: str, teams: Teams) -> LiveGame:
        town, team_size = rivals_town(map_id), teams.settings.team_size
        return LiveGame(Match(town, team_size, getrandbits(48), self._length_ms))

    def _play(self, game: LiveGame) -> None:
        self.game = game
        self.audience.follow(game)

    def _advance(self, elapsed_ms: int) -> Future[None] | None:
        """Returns the write of a snapshot, if the tick made one."""
        # No second game starts by itself, so the rest of a longer tick would change nothing.
        left_ms = min(elapsed_ms, PATIENCE_MS + COUNTDOWN_MS + self._length_ms + SILENT_MS)
        phase = self.teams.phase
        self._step(0)
        while left_ms > 0:
            step_ms = min(left_ms, LONGEST_TICK_MS, self.teams.starts_in_ms or left_ms)
            self._step(step_ms)
            left_ms -= step_ms
        self._publish()
        self.after_tick()
        if phase is Phase.PLAYING or self.teams.version != self._saved_version:
            self._unsaved_ms += elapsed_ms
        is_due = self._unsaved_ms >= self.options.save_every_ms
        return self._save() if is_due or self.teams.phase is not phase else None

    def _step(self, step_ms: int) -> None:
        teams = self.teams
        if teams.phase is Phase.PLAYING:
            events, steered = self.game.advance(step_ms, teams)
            self.audience.note_match_events(events, self.game.now_ms)
            for seat in steered:
                self.audience.note(self.game.dogs[seat], Changed.COURSE)
        self.roster.advance(step_ms)
        began = teams.advance(step_ms)
        if began is Phase.COUNTDOWN:
            self._play(self._new_game(self.map_id, teams))
            self.replay = None
        elif began is Phase.PLAYING:
            self.roster.begin_play()
        elif teams.phase is Phase.PLAYING and self.game.match.is_over:
            self.finish()

    def _publish(self) -> None:
        """Whatever is new about the seats or the phase goes out as a whole new state."""
        if self.teams.phase is not Phase.PLAYING:
            # Others have filled the room while these were away, so they have nothing to wait for.
            for entrant in self.audience.unseated(self.roster):
                self._end_token(entrant, "gameFull", "Every seat in this game is taken.")
        if self.teams.version != self._sent_version:
            self._sent_version = self.teams.version
            self.audience.flush()
            self._send_state()
        elif self.tick_ms:
            self.audience.flush_if_due()
        else:
            self.audience.flush()

    def _send_state(self, only: Peer | None = None) -> None:
        match, seq, clock_runs = self.game.match, self.audience.seq, bool(self.tick_ms)
        state = views.pushed_state(match, self.teams, self.replay, seq=seq, clock_runs=clock_runs)
        self.audience.send_state(state, self.roster, only)

    def _save(self) -> Future[None]:
        self._unsaved_ms, self._saved_version, key = 0, self.teams.version, self.key(self.name)
        if not self.roster.by_id and self.teams.phase is not Phase.PLAYING:
            return self.host.write(partial(store.discard, key), replaces="snapshot")
        content = snapshots.encode(self.game, self.teams, self.roster, self.replay)
        return self.host.write(partial(store.save, key, content), replaces="snapshot")
