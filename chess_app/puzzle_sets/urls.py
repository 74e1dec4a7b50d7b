from django.urls import path

from chess_app.puzzle_sets.views import making, results, solving

app_name = "puzzle_sets"
urlpatterns = [
    path("", making.new, name="new"),
    path("position/", making.position, name="position"),
    path("<slug:key>/", making.set_page, name="set"),
    path("<slug:key>/position/", making.position, name="position"),
    path("<slug:key>/organise", making.organise, name="organise"),
    path("<slug:key>/results/<int:class_id>/", results.results, name="results"),
    path("<slug:key>/solve/", solving.page, name="solve"),
    path("<slug:key>/solve/puzzles.json", solving.puzzles),
    path("<slug:key>/solve/<int:puzzle_id>/step", solving.step),
]
