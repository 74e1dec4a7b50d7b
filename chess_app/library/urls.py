from django.urls import path

from chess_app.library import views

app_name = "library"
urlpatterns = [
    path("", views.upload, name="upload"),
    path("remove", views.remove, name="remove"),
]
