from django.urls import include, path

from gamehall.events.urls import event_urls
from gamehall.workshop.views import (
    actions,
    drafts,
    editor,
    guide,
    home,
    league_games,
    leagues,
    replays,
    runtime,
    teaching,
)

app_name = "workshop"

_leagues = [
    path("", leagues.new_league, name="new-league"),
    path("<code>/hand-in", leagues.hand_in),
    path("<code>/scores", leagues.store_scores),
    path("<code>/wave", league_games.next_wave),
    path("<code>/game", league_games.store_game),
    path("<code>/games/", league_games.list_games),
    path("<code>/games/<int:game_id>/", league_games.watch_game),
    path("<code>/games/<int:game_id>/replay.json", league_games.game_file),
    path("<code>/final/", leagues.final),
    *event_urls(results="<code>/standings"),
]
_game = [
    path("", editor.editor, name="editor"),
    path("lessons/<slug:lesson_id>/", editor.editor, name="lesson"),
    path("modes/<slug:mode_id>/", editor.editor, name="mode"),
    path("rules.zip", runtime.rules, name="rules"),
    path("stored", actions.read_stored),
    path("versions", actions.save_version),
    path("versions/delete", actions.delete_version),
    path("pass", actions.pass_lesson),
    path("file", actions.read_file),
    path("hand-in", actions.hand_in),
    path("ticket", actions.bot_ticket),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("course/", guide.guide, name="guide"),
    path("draft", drafts.save, name="draft"),
    path("replay/", replays.open_file, name="replay"),
    path("games/<slug:uid>/", replays.live_game),
    path("games/<slug:uid>/replay.json", replays.live_game_file),
    path("runtime/worker.js", runtime.worker, name="worker"),
    path("runtime/trials.zip", runtime.trials, name="trials"),
    path("classes/<int:class_id>/", teaching.class_progress, name="class"),
    path("classes/<int:class_id>/<int:player_id>/", teaching.pupil_code, name="pupil"),
    path("own/", include("gamehall.workshop.authoring.urls")),
    path("leagues/", include(_leagues)),
    path("<slug:label>/", include(_game)),
]
