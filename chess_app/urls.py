from django.urls import include, path
from django.views.generic import RedirectView

from chess_app.views import game, history, moves, night, pages, reviews, settings, uploads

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
    path("chess/state", game.state),
    path("chess/takeback", moves.take_back),
    path("chess/resign", moves.resign),
    path("chess/hint", moves.hint),
    path("chess/current.pgn", reviews.download_current, name="current-pgn"),
    path("chess/history/", history.history, name="history"),
    path("chess/review/", uploads.upload, name="upload"),
    path("chess/review/<slug:key>/", reviews.review, name="review"),
    path("chess/review/<slug:key>.json", reviews.report, name="report"),
    path("chess/review/<slug:key>.pgn", reviews.download, name="pgn"),
    path("chess/screen/<slug:stage>/", night.screen, name="screen"),
    path("chess/screen/<slug:stage>.json", night.boards, name="boards"),
    path("chess/tournaments/", include("chess_app.tournaments.urls")),
    path("chess/puzzles/", include("chess_app.puzzles.urls")),
]
