from django.contrib import admin
from django.urls import include, path

from gamehall import pages
from gamehall.games import games
from gamehall.identity.views import issue_ticket

urlpatterns = [
    path("admin/", admin.site.urls),
    path("hall/ticket", issue_ticket, name="ticket"),
    *(path("", include(f"{game.name}.urls")) for game in games()),
    *(pattern for game in games() for pattern in game.fallback_urls()),
    path("", pages.lobby, name="lobby"),
]
