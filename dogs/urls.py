from django.urls import path

from dogs.own_maps import views as own_maps
from dogs.pages import data, views

app_name = "dogs"

urlpatterns = [
    path("dogs/", views.play, name="play"),
    path("dogs/watch/", views.watch, name="watch"),
    path("dogs/rivals/", views.rivals, name="rivals"),
    path("dogs/rivals/watch/", views.watch_rivals, name="rivals-watch"),
    path("dogs/maps/", own_maps.map_list, name="maps"),
    path("dogs/maps/check", own_maps.check),
    path("dogs/maps/copy", own_maps.copy),
    path("dogs/maps/<slug:map_id>/", own_maps.editor, name="map"),
    path("dogs/maps/<slug:map_id>/save", own_maps.save),
    path("dogs/maps/<slug:map_id>/download", own_maps.download, name="map-download"),
    path("dogs/api/", views.api_reference, name="api"),
    path("dogs/api/dogs_bot.py", views.example_bot, name="bot"),
    path("dogs/openapi.json", views.openapi, name="openapi"),
    path("dogs/data/own", data.own),
    path("dogs/data/fame", data.fame),
    path("dogs/data/rooms/<str:code>", data.room_maps),
    path("dogs/data/rivals/<str:code>", data.is_rivals_room),
]
