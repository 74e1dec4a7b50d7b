from django.urls import URLPattern, path

from gamehall.events.views import actions, pages
from gamehall.web.spreadsheets import spreadsheet_paths

urlpatterns = [
    path("", pages.follow_code, name="join"),
    path("<code>", pages.follow_code),
    path("<code>/", pages.follow_code),
]


def event_urls(results: str = "") -> list[URLPattern]:
    """Each kind serves these under its model's `path`, after its own routes.

    `results` is a second route to the spreadsheet, without `.xlsx` or `.csv`.
    """
    return [
        *(spreadsheet_paths(results, pages.results, "") if results else []),
        *spreadsheet_paths("<code>/results", pages.results, ""),
        path("<code>/", pages.page),
        path("<code>/screen/", pages.screen),
        path("<code>/qr.svg", pages.qr_code),
        path("<code>/moderate/<int:entrant_id>", pages.moderate),
        path("<code>/join", actions.join),
        path("<code>/take-part", actions.take_part),
        path("<code>/organise", actions.organise),
    ]
