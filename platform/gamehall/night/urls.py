from django.urls import path

from gamehall.night import views

urlpatterns = [
    path("", views.plan, name="nights"),
    path("<code>/", views.night_page, {"template": "hall/night/night.html"}, name="night"),
    path(
        "<code>/screen",
        views.night_page,
        {"template": "hall/night/screen.html"},
        name="night-screen",
    ),
    path("<code>/join", views.join, name="night-join"),
    path("<code>/play", views.play, name="night-play"),
    path("<code>/host", views.host, name="night-host"),
    path("<code>/qr.svg", views.qr_code, name="night-qr"),
    path("<code>/results.csv", views.results, name="night-results"),
]
