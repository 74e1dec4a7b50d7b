"""`/chess/show/socket.io/?class=ID` follows a class's board, and with `&lead=1` may lead it.

The browser's cookie says who asks. The hall has a socket admitted anew when its person leaves the
class, and closes it at a ban or a logout.
"""

import re
from typing import Any, ClassVar

from django.contrib.auth.models import User

from chess_app.showing import leading, questions
from chess_app.showing.access import followed_class
from chess_app.showing.feeds import answer_feed, board_feed, leader_feed
from chess_app.showing.leading import Leader
from chess_app.showing.models import board_url
from chess_app.showing.shown import Id, Shown
from gamehall.access.credentials import request_behind
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.sockets import Feed, SocketIOConsumer, on
from gamehall.web import Receive, Scope, Send

PATH = "/chess/show/socket.io/"
ANSWERS = RateLimit("answers to a teacher", per_minute=60)
BEGINNINGS = RateLimit("showings", per_minute=60)


class ShowingConsumer(SocketIOConsumer):
    needs_room = False
    members_only = True
    leader_ids: ClassVar[set[str]] = set()
    """Of this node's open sockets that may lead."""

    _class_id: int
    _player: Player | None = None
    _as_leader: Leader | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._as_leader:
                self.leader_ids.discard(self._as_leader.socket)

    def page_served(self) -> str:
        class_id = self.query.get("class", "")
        return board_url(class_id) if re.fullmatch("[0-9]{1,9}", class_id) else ""

    async def admit(self, auth: Any) -> None:
        if auth:
            # The hall would watch the holder of that key or ticket, and not this login.
            raise Refused("invalidArgument", "This socket takes only the cookie of a login.")
        for feed, key in await in_database(self._choose_feeds):
            # No frame has words, so one read serves pages of every language.
            await self.follow(feed, key, "en")
        if self._as_leader:
            self.leader_ids.add(self._as_leader.socket)

    @on("begin")
    async def begin(self, tab: Id, shown: Shown, take_over: bool = False) -> None:
        await BEGINNINGS.spend(f"user:{self._leader.user.pk}")
        await in_database(leading.begin, self._leader, tab, shown, take_over=take_over)

    @on("resume")
    async def resume(self, tab: Id) -> None:
        await in_database(leading.resume, self._leader, tab)

    @on("show")
    async def show(self, shown: Shown) -> None:
        await in_database(leading.show, self._leader, shown)

    @on("stop")
    async def stop(self) -> None:
        await in_database(leading.stop, self._leader)

    @on("ask")
    async def ask_class(self, question: Id, shown: Shown) -> None:
        await in_database(questions.ask, self._leader, question, shown)

    @on("reveal")
    async def reveal(self, question: Id) -> None:
        await in_database(questions.reveal, self._leader, question)

    @on("endQuestion")
    async def end_question(self, question: Id, shown: Shown) -> None:
        await in_database(questions.end_question, self._leader, question, shown)

    @on("answer")
    async def answer(self, question: Id, uci: str) -> None:
        if self._player is None:
            raise Refused("forbidden", "Only the pupils of this class can answer.")
        await ANSWERS.spend(f"player:{self._player.pk}")
        await in_database(questions.answer, self._player, self._class_id, question, uci)

    @property
    def _leader(self) -> Leader:
        if self._as_leader is None:
            raise Refused("forbidden", "Only a teacher of this class can show it a board.")
        return self._as_leader

    def _choose_feeds(self) -> list[tuple[Feed, int]]:
        request = request_behind(self.scope)
        self._class_id = followed_class(request, self.query.get("class", "")).pk
        if "lead" in self.query and isinstance(request.user, User):
            leader = Leader(request.user, self._class_id, self.peer.id)
            leader.taught_class()
            self._as_leader = leader
            return [(leader_feed, self._class_id)]
        self._player = find_player(request)
        own: list[tuple[Feed, int]] = [(answer_feed, self._player.pk)] if self._player else []
        return [*own, (board_feed, self._class_id)]


async def renew_leases() -> None:
    if ShowingConsumer.leader_ids:
        await in_database(leading.renew, [*ShowingConsumer.leader_ids])
