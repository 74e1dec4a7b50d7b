from django.urls import path

from gamehall.events.urls import event_urls
from gamehall.night import views

urlpatterns = [
    path("", views.plan, name="nights"),
    path("<code>/play", views.play),
    *event_urls(),
]
