from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy
from django.views.i18n import JavaScriptCatalog

from gamehall.pages import leaderboards, lobby, profile, tickets

change_password = auth.PasswordChangeView.as_view(
    template_name="registration/password.html", success_url=reverse_lazy("profile")
)

urlpatterns = [
    path("hall/playing", lobby.playing),
    path("hall/catalog.js", JavaScriptCatalog.as_view(), name="javascript-catalog"),
    path("leaderboards/", leaderboards.leaderboards, name="leaderboards"),
    path("hall/ticket", tickets.issue_ticket, name="ticket"),
    path("hall/name", profile.set_name, name="set-name"),
    path("profile/", profile.profile, name="profile"),
    path("profile/data.json", profile.download, name="download-data"),
    path("profile/delete/", profile.delete, name="delete-data"),
    path("accounts/signup/", profile.sign_up, name="signup"),
    path("accounts/login/", auth.LoginView.as_view(), name="login"),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path("accounts/password/", change_password, name="change-password"),
]
