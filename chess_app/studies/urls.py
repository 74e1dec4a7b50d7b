from django.urls import path

from chess_app.studies.views import orders, pages

app_name = "studies"
urlpatterns = [
    path("", pages.studies, name="list"),
    path("own.json", pages.own_titles, name="own"),
    path("keep", orders.keep_board, name="keep"),
    path("save", orders.save, name="save"),
    path("<slug:key>/", pages.study, name="study"),
    path("<slug:key>.pgn", pages.download, name="pgn"),
    path("<slug:key>/outline.json", orders.show_outline),
    path("<slug:key>/add", orders.add_pgn),
    path("<slug:key>/rename", orders.rename),
    path("<slug:key>/delete", pages.delete, name="delete"),
    path("<slug:key>/<int:chapter_id>.json", orders.show_chapter),
    path("<slug:key>/<int:chapter_id>/label", orders.label_chapter),
    path("<slug:key>/<int:chapter_id>/move", orders.move_chapter),
    path("<slug:key>/<int:chapter_id>/delete", orders.delete_chapter),
]
