from django.contrib.auth.decorators import login_not_required
from django.urls import path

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
    path("hall/playing", lobby.playing),
    path("hall/catalog.js", serve_script, name="javascript-catalog"),
    path("hall/qr.svg", invitations.qr_code, name="invitation-qr"),
    path("hall/ticket", tickets.issue_ticket, name="ticket"),
    path("hall/person", person.person),
    path("hall/name", naming.set_name, name="set-name"),
    path("language/", language.ask_for_language, name="language"),
    path("leaderboards/", leaderboards.leaderboards, name="leaderboards"),
    path("profile/", profile.profile, name="profile"),
    path("profile/name/", naming.rename, name="rename"),
    path("profile/not-you/", naming.switch_player, name="switch-player"),
    path("profile/keys/", keys.manage_keys, name="keys"),
    path("profile/data.json", profile.download, name="download-data"),
    path("profile/delete/", profile.delete, name="delete-data"),
    path("accounts/signup/", accounts.sign_up, name="signup"),
    path("accounts/login/", accounts.LoginView.as_view(), name="login"),
    path("accounts/logout/", login_not_required(accounts.LogoutView.as_view()), name="logout"),
    path("accounts/password/", accounts.PasswordChangeView.as_view(), name="change-password"),
    path("accounts/history/", guest_history.ask_about_history, name="guest-history"),
]
