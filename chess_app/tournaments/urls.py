from django.urls import path

from chess_app.tournaments.views import downloads, orders, pages

app_name = "tournaments"
urlpatterns = [
    path("", pages.index, name="index"),
    path("stage/<slug:key>/screen/", pages.stage_screen, name="stage-screen"),
    path("<slug:code>/", pages.page, name="page"),
    path("<slug:code>/screen/", pages.screen, name="screen"),
    path("<slug:code>/wall.json", pages.wall, name="wall"),
    path("<slug:code>/rounds/<int:number>.json", pages.past_round),
    path("<slug:code>/join", orders.join, name="join"),
    path("<slug:code>/play", orders.play),
    path("<slug:code>/organise", orders.organise),
    path("<slug:code>/delete", orders.delete, name="delete"),
    *(
        path(f"<slug:code>.{extension}", downloads.download, {"extension": extension}, extension)
        for extension in ("trf", "pgn", "xlsx", "csv")
    ),
]
