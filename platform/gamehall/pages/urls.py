from django.contrib.auth.decorators import login_not_required
from django.urls import path

from gamehall.access.focus import open_in_focus
from gamehall.languages.script import serve_script
from gamehall.pages import (
    accounts,
    guest_history,
    keys,
    language,
    leaderboards,
    lobby,
    naming,
    person,
    profile,
    tickets,
)
from gamehall.web import invitations

urlpatterns = [
    path("hall/playing", open_in_focus(lobby.playing)),
    path("hall/catalog.js", serve_script, name="javascript-catalog"),
    path("hall/qr.svg", invitations.qr_code, name="invitation-qr"),
    path("hall/ticket", open_in_focus(tickets.issue_ticket), name="ticket"),
    path("hall/person", person.person),
    path("hall/name", open_in_focus(naming.set_name), name="set-name"),
    path("language/", language.ask_for_language, name="language"),
    path("leaderboards/", leaderboards.leaderboards, name="leaderboards"),
    path("profile/", open_in_focus(profile.profile), name="profile"),
    path("profile/name/", open_in_focus(naming.rename), name="rename"),
    path("profile/not-you/", open_in_focus(naming.switch_player), name="switch-player"),
    path("profile/keys/", open_in_focus(keys.manage_keys), name="keys"),
    path("profile/data.json", open_in_focus(profile.download), name="download-data"),
    path("profile/delete/", open_in_focus(profile.delete), name="delete-data"),
    path("accounts/signup/", accounts.sign_up, name="signup"),
    path("accounts/login/", accounts.LoginView.as_view(), name="login"),
    path("accounts/logout/", login_not_required(accounts.LogoutView.as_view()), name="logout"),
    path(
        "accounts/password/",
        open_in_focus(accounts.PasswordChangeView.as_view()),
        name="change-password",
    ),
    path("accounts/history/", open_in_focus(guest_history.ask_about_history), name="guest-history"),
]
