from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from gamehall.identity import views

change_password = auth.PasswordChangeView.as_view(
    template_name="registration/password.html", success_url=reverse_lazy("profile")
)

urlpatterns = [
    path("hall/ticket", views.issue_ticket, name="ticket"),
    path("hall/name", views.set_name, name="set-name"),
    path("profile/", views.profile, name="profile"),
    path("profile/data.json", views.download, name="download-data"),
    path("profile/delete/", views.delete, name="delete-data"),
    path("accounts/signup/", views.sign_up, name="signup"),
    path("accounts/login/", auth.LoginView.as_view(), name="login"),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path("accounts/password/", change_password, name="change-password"),
]
