from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from gamehall import pages
from gamehall.games import games
from gamehall.operations import monitoring
from gamehall.results.views import leaderboards

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", monitoring.healthz),
    path("metrics", monitoring.metrics),
    path("hall/playing", pages.playing),
    path("leaderboards/", leaderboards, name="leaderboards"),
    path("night/", include("gamehall.night.urls")),
    path("", include("gamehall.identity.urls")),
    *(path("", include(f"{game.name}.urls")) for game in games()),
    *(pattern for game in games() for pattern in game.fallback_urls()),
    path("favicon.ico", RedirectView.as_view(url="/static/hall/logo.svg")),
    path("", pages.lobby, name="lobby"),
]
