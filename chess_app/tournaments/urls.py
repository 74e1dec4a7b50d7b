from django.urls import path

from chess_app.tournaments.views import actions, pages
from gamehall.events.urls import event_urls

app_name = "tournaments"
urlpatterns = [
    path("", pages.index, name="index"),
    path("stage/<slug:key>/screen/", pages.boards_of_stage, name="stage-screen"),
    path("<slug:code>/boards/", pages.boards, name="boards"),
    path("<slug:code>/rounds/<int:number>.json", pages.past_round),
    path("<slug:code>/scores/<int:entry_id>.json", pages.score),
    path("<slug:code>/bye", actions.ask_for_bye),
    *(path(f"<slug:code>.{ext}", pages.download, {"extension": ext}, ext) for ext in pages.FILES),
    *event_urls(results="<code>"),
]
