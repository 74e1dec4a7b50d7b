from django.urls import path

from dogs import views

app_name = "dogs"

urlpatterns = [
    path("dogs/", views.play, name="play"),
    path("dogs/watch/", views.watch, name="watch"),
    path("dogs/api/", views.api_reference, name="api"),
    path("dogs/openapi.json", views.openapi, name="openapi"),
]
