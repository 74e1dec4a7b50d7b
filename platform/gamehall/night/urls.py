from django.urls import path

from gamehall.night.views import host, night, plan
from gamehall.web.spreadsheets import spreadsheet_paths

urlpatterns = [
    path("", plan.plan, name="nights"),
    path("<code>/", night.night_page, name="night"),
    path("<code>/screen", night.screen, name="night-screen"),
    path("<code>/join", night.join, name="night-join"),
    path("<code>/here", night.here, name="night-here"),
    path("<code>/play", night.play, name="night-play"),
    path("<code>/qr.svg", night.qr_code, name="night-qr"),
    *spreadsheet_paths("<code>/results", night.results, "night-results"),
    path("<code>/moderate/<int:entrant_id>", night.moderate),
    path("<code>/host", host.order, name="night-host"),
    path("<code>/roster", host.roster, name="night-roster"),
]
