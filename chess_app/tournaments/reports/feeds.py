"""`/chess/tournaments/socket.io/?key=`: what a tournament pushes to its pages."""

from typing import Any

from chess_app.tournaments.models import Pairing, Round, Tournament
from chess_app.tournaments.reports.bulletin import write_bulletin
from chess_app.tournaments.state import State
from gamehall.database import in_database
from gamehall.refusal import Refused
from gamehall.sockets import Feed, SocketIOConsumer, event

SOCKET_PATH = "/chess/tournaments/socket.io/"


class BulletinFeed(Feed):
    table = "chess-tournament"

    def read(self, key: int) -> str:
        tournament = Tournament.objects.filter(pk=key).first()
        return event("bulletin", write_bulletin(State(tournament))) if tournament else event("gone")


class GamesFeed(Feed):
    """Only who plays where in the latest round: for the pages that players wait on."""

    table = "chess-tournament-games"

    def read(self, key: int) -> str | None:
        latest = Round.objects.filter(tournament=key, started__isnull=False).last()
        if latest is None:
            return None
        urls = {
            entry_id: board.game.live_url
            for board in Pairing.objects.filter(round=latest).select_related("game")
            for entry_id in (board.white_id, board.black_id)
            if board.game
        }
        return event("games", {"round": latest.number, "urls": urls})


bulletins, games = BulletinFeed(), GamesFeed()


def announce_change(tournament_id: int) -> None:
    bulletins.changed(tournament_id)
    games.changed(tournament_id)


async def refresh_feeds() -> None:
    await bulletins.refresh_all()
    await games.refresh_all()


class TournamentConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        tournament_id = await in_database(_find_id, self.query.get("key", ""))
        await self.follow(games if self.query.get("only") == "games" else bulletins, tournament_id)


def _find_id(feed_key: str) -> int:
    found = Tournament.objects.filter(feed_key=feed_key).first() if feed_key.isalnum() else None
    if found is None:
        raise Refused("notFound", "This tournament has been deleted.")
    return found.pk
