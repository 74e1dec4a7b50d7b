"""A room of flags: people take seats from house bots, and play one game after another."""

from functools import partial
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from gamehall.live import Closing, Command, Host, Peer
from gamehall.refusal import Refused
from gamehall.teams import (
    COUNTDOWN_MS,
    SIDES,
    Phase,
    Teams,
    TeamSettings,
    house_name,
    leading_side,
    side_of,
)
from maze import phrases
from maze.live import frames
from maze.live.base_room import OUTAGE_MS, RunnersRoom, not_joined
from maze.live.commands import (
    ChooseHouseLevel,
    ChooseSide,
    ClaimWin,
    Join,
    Leave,
    Move,
    OpenRoom,
    Ready,
    Shoot,
)
from maze.live.flags.audiences import SPECTATOR_DELAY_MS, Spectators, Team
from maze.live.flags.game import Game
from maze.live.flags.roles import Roles
from maze.live.room import not_at_exit
from maze.live.room_settings import find_private_room
from maze.live.shares import check_spectator
from maze.models import PrivateRoom, Round
from maze.rules.flags.arena import size_for
from maze.rules.flags.contest import DURATION_MS
from maze.rules.flags.seats import Seat
from maze.rules.match import HOLD_SEAT_MS
from maze.rules.members import Member, Members

CHECK_EVERY_TICKS = 8
"""For changes that no event announces, such as the end of a shield or of a held seat."""
_CLASSIC_PHASES = {Phase.COUNTDOWN: "warmUp", Phase.PLAYING: "race"}


class FlagsRoom(RunnersRoom):
    kind = "maze-flags"
    duration_ms = DURATION_MS

    def __init__(
        self, name: str, host: Host, teams: Teams, venue: Round.Venue, rng: Random | None = None
    ) -> None:
        super().__init__(name, host, venue)
        self.teams = teams
        self.game: Game | None = None
        """From its countdown to its end."""
        self._rng = rng or Random()
        self._replay_url: str | None = None
        self._shown_version: int | None = None
        """Of the teams."""
        seats = teams.settings.seats
        self._members = Members(seats)
        self._house = [
            self._members.add_bot(f"{house_name(seat, seats)} [bot]") for seat in range(seats)
        ]
        self._forget_games()

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        stored = await find_private_room(name, PrivateRoom.Mode.FLAGS, host)
        teams = Teams(TeamSettings(stored.seats // len(SIDES), stored.house_level))
        return cls(name, host, teams, Round.Venue.PRIVATE)

    @property
    def roster(self) -> Members:
        return self._members

    def handle(self, command: Command[Any], peer: Peer | None) -> None:
        member = peer and self._clients.member_at(peer)
        match command:
            case Move(update) if peer and member:
                if self.teams.phase is Phase.PLAYING or member.is_spectator:
                    runner = self._playing(member)[1].living_runner()
                    if not runner.step_to(update, self.now):
                        peer.send(frames.correction(runner.pose, update.time))
            case Shoot(start, end, view_time) if member:
                game, seat = self._playing(member)
                game.contest.shoot(seat, start, end, view_time, self.now)
            case Join() if peer:
                self._join(command, peer)
            case Leave() if member:
                self._clients.detach(member)
                self._remove(member)
            case ChooseSide(side) if member:
                self.teams.choose_side(str(member.id), side)
                self._clients.move_to(side, member)
            case ChooseHouseLevel(level) if member:
                self._choose_house_level(member, level)
            case Ready() if member:
                self.teams.ready(str(member.id))
            case OpenRoom(owner):
                self._owner = self._owner or owner
            case ClaimWin():
                raise not_at_exit()
            case Move() | Shoot() | ChooseSide() | ChooseHouseLevel() | Ready():
                raise not_joined()

    def tick(self, elapsed_ms: int) -> None:
        now = self.now
        self._ticks += 1
        if elapsed_ms > OUTAGE_MS and self.game:
            self.game.ends_at += elapsed_ms
            elapsed_ms = 0
        if self._ticks % CHECK_EVERY_TICKS == 0:
            for member in self._members.people():
                if member.held_until is not None and now >= member.held_until:
                    self._remove(member)
        if self.teams.advance(elapsed_ms) is Phase.COUNTDOWN:
            self._begin(now)
        if self.game:
            self._play(self.game, now)
        self._show_seating()
        if not self.game:
            self._spectators.late_ms = 0
        for audience in self._audiences:
            audience.show(self.game, self._ticks, now)

    def leave(self, peer: Peer) -> None:
        if member := self._clients.member_at(peer):
            self._clients.detach(member)
            if member.has_seat:
                member.held_until = self.now + HOLD_SEAT_MS
                self._reseat()
            else:
                self._remove(member)

    def close(self, reason: Closing) -> None:
        """A game that an organiser or a moderator ends is stored as it stands, for no board."""
        if reason is Closing.ENDED and self.game and self.teams.phase is Phase.PLAYING:
            outcome = replace(self.teams.finish(self.game.contest.captures), is_ranked=False)
            self.host.write(partial(self.game.recording.finish, outcome, phrases.FLAGS()))
        super().close(reason)

    def expel(self, member_id: str, reason: str) -> None:
        """The member gets no result."""
        member = self._members[int(member_id)]
        self._clients.dismiss(member, Refused("removed", reason))
        self._remove(member)
        self.teams.leavers = [person for person in self.teams.leavers if person.id != member_id]

    def excuse(self, member_id: str, reason: str) -> None:
        member = self._members[int(member_id)]
        self._clients.dismiss(member, Refused("focused", reason))
        self._remove(member)

    def rename(self, member_id: str, name: str) -> None:
        member = self._members[int(member_id)]
        self._members.rename(member, name)
        member.name_is_fixed = True
        if member.has_seat:
            self.teams.rename(member_id, member.name)

    def details(self) -> dict[str, Any]:
        """It is charged for the most bots that it can hold, since people come and go."""
        settings = self.teams.settings
        return {
            "size": size_for(settings.team_size),
            "bots": settings.seats - 1,
            **super().details(),
        }

    def _is_alive(self, member: Member) -> bool:
        return self.game is None or self.game.seat_of(member).runner is not None

    def _playing(self, member: Member) -> tuple[Game, Seat]:
        if member.is_spectator:
            raise Refused("notRunning", "Only a living runner can do that.")
        if self.game is None or self.teams.phase is not Phase.PLAYING:
            raise Refused("betweenRounds", "Wait for the next round.")
        return self.game, self.game.seat_of(member)

    def _players(self) -> list[Member]:
        seats = zip(self.teams.seats, self._house, strict=True)
        return [self._members[int(person.id)] if person else bot for person, bot in seats]

    def _side_of(self, member: Member) -> int | None:
        seat = self.teams.seat_of(str(member.id))
        return None if seat is None else side_of(seat, len(self.teams.seats))

    def _choose_house_level(self, member: Member, level: int) -> None:
        self.teams.choose_house_level(str(member.id), level)
        stored = PrivateRoom.objects.filter(code=self.name)
        self.host.write(partial(stored.update, house_level=level), replaces="level")

    def _show_seating(self) -> None:
        if self.teams.version != self._shown_version:
            self._shown_version, players = self.teams.version, self._players()
            for audience in self._audiences:
                audience.show_seating(self.teams, players, self._replay_url)

    def _reseat(self) -> None:
        if self.game:
            self.game.seat_players(self._players(), self.now)

    def _join(self, join: Join, peer: Peer) -> None:
        present = self._clients.member_at(peer)
        resumed = self._member_to_resume(join, present)
        keys = Roles.keys_of(
            join.caller.player_id or (resumed.player_id if resumed else None), peer
        )
        side = self._roles.check(keys, to_play=join.to_play)
        if resumed and self.game and resumed.has_seat != join.to_play:
            raise Roles.refusal(to_play=join.to_play)
        if not join.to_play:
            check_spectator(join.caller, (m for m in self._members.people() if m is not resumed))
        member = resumed or self._members.add(
            join.name, to_play=False, player_id=join.caller.player_id
        )
        try:
            self._seat(member, join, side)
        except Refused:
            if not resumed:
                self._members.remove(member)
            raise
        member.owner, member.held_until = join.caller.owner, None
        if present and present is not member:
            self._clients.detach(present)
            self._remove(present)
        self._reseat()
        if self.game:
            self._describe(self.game, self.now)
        self._welcome(member, join, peer)

    def _seat(self, member: Member, join: Join, fixed_side: int | None) -> None:
        person = str(member.id), member.name, member.player_id
        if not join.to_play:
            self.teams.leave(str(member.id))
        elif fixed_side is not None or self._venue == Round.Venue.NIGHT:
            self.teams.join(*person, join.side if fixed_side is None else fixed_side)
        else:
            seats = enumerate(self.teams.seats)
            free = {side_of(seat, len(self.teams.seats)) for seat, taken in seats if not taken}
            self.teams.join(*person, join.side if join.side in free else None)
        member.has_seat, member.is_spectator = join.to_play, not join.to_play

    def _welcome(self, member: Member, join: Join, peer: Peer) -> None:
        side, game = self._side_of(member), self.game
        # Before its socket listens, so that the first seating that it gets has its own seat.
        self._show_seating()
        secret = self._clients.attach(member, peer, join.subscription, self._members, side)
        peer.send(frames.assignment(self.name, secret))
        if game:
            self._roles.note(Roles.keys_of(member.player_id, peer), side)
        if side is None:
            self._spectators.welcome(member, None)
        else:
            self._sides[side].welcome(member, game.pose_of(game.seat_of(member)) if game else None)

    def _remove(self, member: Member) -> None:
        self.teams.leave(str(member.id))
        self._members.remove(member)
        self._reseat()
        if not self.awake:
            # Whoever wakes the room starts afresh, and not in a game that was left half played.
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.teams = Teams(self.teams.settings, expected=self.teams.expected)
        self._forget_games()

    def _forget_games(self) -> None:
        size = size_for(self.teams.settings.team_size)
        self.game = None
        self._sides = [Team(self._clients, side, size) for side in SIDES]
        self._spectators = Spectators(self._clients, size, lambda: self.now)
        self._audiences = (*self._sides, self._spectators)
        self._roles = Roles()
        self._replay_url = self._shown_version = None

    def _new_game(self, now: int) -> Game:
        left_ms = self.duration_ms - self.teams.played_ms
        return Game(self.teams, self._rng, now + COUNTDOWN_MS, left_ms)

    def _begin(self, now: int) -> None:
        self.game, self._replay_url = self._new_game(now), None
        self._reseat()
        for member in self._members:
            member.kills = member.deaths = 0
        for member, peer in list(self._clients):
            if member.is_spectator and self._members.seat_of(member.player_id):
                # It is a player's second window.
                self._clients.dismiss(member, Roles.refusal(to_play=False))
                self._remove(member)
            else:
                self._roles.note(Roles.keys_of(member.player_id, peer), self._side_of(member))
        self._spectators.late_ms = SPECTATOR_DELAY_MS
        for audience in self._audiences:
            audience.begin(self.game)
        self._describe(self.game, now)

    def _play(self, game: Game, now: int) -> None:
        events, returned = [], []
        if self.teams.phase is Phase.PLAYING:
            dead = [seat for seat in game.contest.seats if not seat.runner]
            events = game.advance(now)
            returned = [seat for seat in dead if seat.runner]
            for audience in self._audiences:
                audience.report(game, events)
            if game.is_over(now):
                self._finish(game)
        has_news = events or returned or self.teams.version != self._shown_version
        if has_news:
            self._describe(game, now)
        elif self._ticks % CHECK_EVERY_TICKS == 0:
            self._describe(game, now, only_if_heard=True)
        for seat in returned:
            self._sides[seat.side].respawn(game.players[seat.number], game.pose_of(seat))

    def _describe(self, game: Game, now: int, *, only_if_heard: bool = False) -> None:
        room = {
            "mode": "flags",
            "venue": self._venue,
            "phase": _CLASSIC_PHASES.get(self.teams.phase, "pause"),
            "roundsLeft": None,
            "spectators": sum(member.is_spectator for member, _ in self._clients),
        }
        for audience in self._audiences:
            if audience.has_sockets or not only_if_heard:
                audience.describe(game, room, now)

    def _finish(self, game: Game) -> None:
        outcome, recording = self.teams.finish(game.contest.final_scores()), game.recording
        for seat, member in zip(game.contest.seats, game.players, strict=True):
            member.wins += seat.side == leading_side(outcome.scores)
        self.game, self._replay_url, self._roles = None, recording.path, Roles()
        self.host.write(partial(recording.finish, outcome, phrases.FLAGS()))
