"""A chess challenge's boards on the big screen: a page, and `/chess/screen/socket.io/?stage=`."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from chess_app.boards import GAME
from chess_app.night.marks import caption
from chess_app.night.seats import games_of
from gamehall.database import in_database
from gamehall.night.runs import find_run, running_stages
from gamehall.refusal import Refused
from gamehall.sockets import Feed, SocketIOConsumer, event


@require_safe
def screen(request: HttpRequest, stage: str) -> HttpResponse:
    return render(request, "chess_app/screen.html", {"stage": stage})


class BoardsFeed(Feed):
    """By a stage's id. Its frame is a list of `Game` in static/chess_app/screen-page.js."""

    table = "chess.challenge-boards"

    def read(self, key: int) -> str | None:
        stage = running_stages().filter(pk=key).first()
        if not (stage and (run := find_run(stage.key))):
            return None
        shown = [
            {
                "id": game.pk,
                "name": run.names[game.player_id],
                "fen": game.fen,
                "last": game.moves.rpartition(" ")[2],
                "outcome": game.outcome,
                "caption": str(caption(game)),
            }
            for game in games_of(run)
        ]
        return event("boards", shown)


boards_feed = BoardsFeed()


class BoardsConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        key = self.query.get("stage", "")
        stages = running_stages().filter(key=key, game=GAME)
        stage = await in_database(stages.first) if key.isalnum() else None
        if stage is None:
            raise Refused("notFound", "This stage is over.")
        await self.follow(boards_feed, stage.pk)
