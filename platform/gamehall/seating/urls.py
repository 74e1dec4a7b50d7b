from django.urls import include, path

from gamehall.seating.views import pupils, teachers

app_name = "seating"

_live = [
    path("", teachers.live, name="live"),
    path("hands/<int:player_id>/lower", teachers.lower_hand),
    path("code/<int:effort_id>/", teachers.look, name="look"),
    path("code/<int:effort_id>/projector/", teachers.projector, name="projector"),
]
urlpatterns = [
    path("desk/report", pupils.report),
    path("desk/hand", pupils.hand),
    path("classes/<int:class_id>/live/", include(_live)),
]
