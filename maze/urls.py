from django.urls import path

from maze.views import game, rooms, rounds

app_name = "maze"
urlpatterns = [
    path("maze/", game.play, name="play"),
    path("maze/rooms", rooms.room_list, name="rooms"),
    path("maze/vr", rounds.latest_round, name="vr"),
    path("maze/rounds/", rounds.records, name="records"),
    path("maze/rounds/<uuid:round_id>/", rounds.one_round, name="round"),
    path("maze/rounds/<uuid:round_id>/replay.json", rounds.replay_data, name="replay"),
    path("maze/screen/<str:stage>/", game.big_screen, name="screen"),
    path("maze/flags/screen/<str:room>/", game.flags_screen, name="flags-screen"),
]
