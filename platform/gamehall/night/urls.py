from django.urls import path

from gamehall.events.urls import event_urls
from gamehall.night import views

urlpatterns = [
    path("", views.plan, name="nights"),
    path("stages/preview", views.preview, name="night-preview"),
    path("stages/<key>/games", views.team_games, name="night-games"),
    path("<code>/play", views.play),
    *event_urls(),
]
