from django.urls import path

from maze import views

app_name = "maze"
urlpatterns = [
    path("maze/", views.play, name="play"),
    path("maze/rooms", views.room_list, name="rooms"),
    path("maze/vr", views.latest_round, name="vr"),
    path("maze/rounds/", views.records, name="records"),
    path("maze/rounds/<uuid:round_id>/", views.one_round, name="round"),
    path("maze/rounds/<uuid:round_id>/replay.json", views.replay_data, name="replay"),
    path("maze/screen/<str:stage>/", views.big_screen, name="screen"),
]
