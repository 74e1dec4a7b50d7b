from django.urls import URLPattern, URLResolver, include, path

from gamehall.assignments.views import marking, planning, pupils
from gamehall.web.spreadsheets import spreadsheet_paths

app_name = "assignments"

_work = [
    path("", marking.work, name="work"),
    path("feedback", marking.feedback),
    path("evidence", marking.evidence),
    path("verdict", marking.verdict),
    path("check-again", marking.check_again),
]
_assignment: list[URLPattern | URLResolver] = [
    path("", marking.grid_page, name="grid"),
    path("edit/", planning.edit, name="edit"),
    path("organise", planning.organise, name="organise"),
    *spreadsheet_paths("grid", marking.spreadsheet, "spreadsheet"),
    path("<int:player_id>/<task_id>/", include(_work)),
]
urlpatterns = [
    path("assignments/", pupils.own_list, name="own-list"),
    path("assignments/note", pupils.note, name="note"),
    path("assignments/<int:assignment_id>/", pupils.own, name="own"),
    path("classes/<int:class_id>/assignments/", planning.assignment_list, name="list"),
    path("classes/<int:class_id>/assignments/new/", planning.new, name="new"),
    path("classes/<int:class_id>/assignments/<int:assignment_id>/", include(_assignment)),
]
