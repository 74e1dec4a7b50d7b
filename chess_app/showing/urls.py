from django.urls import path

from chess_app.showing import views

app_name = "showing"
urlpatterns = [
    path("<int:class_id>/", views.board, name="board"),
    path("<int:class_id>/screen/", views.screen, name="screen"),
]
