from django.urls import include, path
from django.views.generic import RedirectView

from chess_app.night import boards
from chess_app.views import (
    game,
    history,
    live_game,
    lobby,
    moves,
    pages,
    ratings,
    reviews,
    settings,
    uploads,
)

app_name = "chess"
urlpatterns = [
    path("chess/", RedirectView.as_view(pattern_name="chess:welcome")),
    path("welcome_page.html", pages.welcome, name="welcome"),
    path("imprint.html", pages.imprint, name="imprint"),
    path("settings.html", settings.settings_page, name="settings"),
    path("game", game.game, name="game"),
    path("move", moves.move),
    path("game_end", moves.game_end),
    path("scoreboard", pages.scoreboard),
    path("chess/best-wins.json", pages.best_wins),
    path("chess/state", game.state),
    path("chess/takeback", moves.take_back),
    path("chess/resign", moves.resign),
    path("chess/hint", moves.hint),
    path("chess/current.pgn", reviews.download_current, name="current-pgn"),
    path("chess/play/", lobby.lobby, name="lobby"),
    path("chess/challenge/", lobby.offer, name="offer"),
    path("chess/challenge/<slug:key>/", lobby.challenge, name="challenge"),
    path("chess/challenge/<slug:key>/accept", lobby.accept),
    path("chess/challenge/<slug:key>/decline", lobby.decline),
    path("chess/challenge/<slug:key>/cancel", lobby.cancel),
    path("chess/game/<slug:key>/", live_game.live_game, name="live-game"),
    path("chess/ratings/", ratings.rating_list, name="ratings"),
    path("chess/ratings/<int:player_id>/", ratings.player_rating, name="rating"),
    path("chess/history/", history.history, name="history"),
    path("chess/review/", uploads.upload, name="upload"),
    path("chess/review/<slug:key>/", reviews.review, name="review"),
    path("chess/review/<slug:key>.json", reviews.report, name="report"),
    path("chess/review/<slug:key>.pgn", reviews.download, name="pgn"),
    path("chess/screen/<slug:stage>/", boards.screen, name="screen"),
    path("chess/tournaments/", include("chess_app.tournaments.urls")),
    path("chess/puzzles/", include("chess_app.puzzles.urls")),
    path("", include("chess_app.lichess.urls")),
]
