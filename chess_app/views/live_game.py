"""The page on which a game between people is played and watched."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.games.admission import home_of
from chess_app.live.game_state import game_state
from chess_app.live.lobby_state import describe_game, inbox_state
from chess_app.models import Game
from chess_app.rules.positions import write_color
from gamehall.identity.players import find_player


@never_cache
@require_safe
def live_game(request: HttpRequest, key: str) -> HttpResponse:
    game = Game.objects.live().with_players().filter(key=key).first()
    state = game and game_state(game.pk)
    if game is None or state is None:
        return redirect("chess:challenge", key)
    if request.path != game.live_url:
        return redirect(game.live_url)
    player = find_player(request)
    context = {
        "game": game,
        "home": home_of(game.variant),
        "side": write_color(game.color_of(player.pk if player else None)),
        "terms": describe_game(game),
        "state": state,
        "inbox": inbox_state(player.pk) if player else None,
    }
    return render(request, "chess_app/live_game.html", context)
