from collections.abc import Sequence
from functools import partial

from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from gamehall.access.focus import open_in_focus
from gamehall.games import GameConfig, installed_games, started_games
from gamehall.games.visibility import package_of, visibility
from gamehall.operations import monitoring
from gamehall.pages.lobby import lobby
from gamehall.web import errors
from gamehall.web.hidden_urls import HideableRoutes

handler400 = errors.bad_request
handler500 = errors.server_error


def _routes_of(game: GameConfig, patterns: Sequence[URLPattern | URLResolver]) -> HideableRoutes:
    return HideableRoutes(package_of(game), patterns, partial(visibility.is_shown, game))


urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", login_not_required(monitoring.healthz)),
    path("metrics", login_not_required(monitoring.metrics)),
    path("", include("gamehall.classes.urls")),
    path("", include("gamehall.assignments.urls")),
    path("", include("gamehall.focus.urls")),
    path("", include("gamehall.seating.urls")),
    path("join/", include("gamehall.events.urls")),
    path("night/", include("gamehall.night.urls")),
    path("workshop/", include("gamehall.workshop.urls")),
    path("", include("gamehall.hosting.urls")),
    path("", include("gamehall.pages.urls")),
    *(_routes_of(game, [path("", include(f"{game.name}.urls"))]) for game in installed_games()),
    *(_routes_of(game, game.fallback_urls()) for game in started_games()),
    path("favicon.ico", login_not_required(RedirectView.as_view(url="/static/hall/logo.svg"))),
    path("", open_in_focus(lobby), name="lobby"),
]
