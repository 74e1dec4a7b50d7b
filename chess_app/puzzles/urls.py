from django.urls import path

from chess_app.puzzles import views

app_name = "puzzles"
urlpatterns = [
    path("", views.page, name="page"),
    path("next.json", views.deal),
    path("<int:puzzle_id>/answer", views.answer),
    path("library/", views.library, name="library"),
    path("library/next.json", views.deal_from_library),
    path("library/step", views.step_in_library),
]
