from django.urls import path

from gamehall.classes.views import cards, classes, codes, imports, joining, pupils, settings
from gamehall.web.spreadsheets import spreadsheet_paths

app_name = "classes"
urlpatterns = [
    path("card/", cards.log_in_by_card, name="card"),
    path("code/", codes.log_in_by_code, name="code"),
    path("class/", joining.enter, name="enter"),
    path("classes/", classes.class_list, name="list"),
    path("classes/import", imports.import_list, name="import"),
    path("classes/club", imports.begin_club, name="club"),
    path("classes/<int:class_id>/", classes.class_page, name="class"),
    *spreadsheet_paths("classes/<int:class_id>/table", classes.table, "table"),
    path("classes/<int:class_id>/data.json", classes.download, name="download"),
    path("classes/<int:class_id>/delete/", classes.delete, name="delete"),
    path("classes/<int:class_id>/cards", cards.new_cards, name="cards"),
    path("classes/<int:class_id>/join/", codes.join_screen, name="join"),
    path("classes/<int:class_id>/invite/", joining.invite, name="invite"),
    path("classes/<int:class_id>/settings/", settings.settings_page, name="settings"),
    path("classes/<int:class_id>/pupils/<int:pupil_id>/", pupils.pupil_page, name="pupil"),
    *spreadsheet_paths("classes/<int:class_id>/pupils/<int:pupil_id>", pupils.results, "results"),
]
