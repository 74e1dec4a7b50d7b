"""Signing up, logging in and out, and changing a password."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.identity.blocked_words import block_list
from gamehall.identity.models import Player
from gamehall.identity.one_time_codes import Purpose, open_codes
from gamehall.identity.players import allowed_player, refuse_if_outdated
from gamehall.identity.throttling import SIGN_UPS
from gamehall.pages.guest_history import by_way_of_the_question


class SignUpForm(UserCreationForm[User]):
    def clean_username(self) -> str:
        if block_list.blocks(self.cleaned_data["username"]):
            raise ValidationError(_("A name cannot hold that word. Choose another."))
        return super().clean_username()


class LoginView(views.LoginView):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A tab that was sent here goes on once another has logged in. Without `next` it stays."""
        if request.user.is_authenticated and self.get_redirect_url():
            return redirect(self.get_success_url())
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(has_codes=open_codes(Purpose.LOGIN).exists, **context)

    def get_success_url(self) -> str:
        return by_way_of_the_question(self.request, super().get_success_url())


class LogoutView(views.LogoutView):
    """Django's takes only a POST. A typed or bookmarked address gets a page with the button."""

    http_method_names = ["get", "head", "post", "options"]
    template_name = "registration/logout.html"


class PasswordChangeView(SuccessMessageMixin[Any], views.PasswordChangeView):
    template_name = "registration/password.html"
    success_url = reverse_lazy("profile")
    success_message = gettext_lazy("Your password has been changed.")


@require_http_methods(["GET", "POST"])
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("profile")
    guest = allowed_player(request)
    form = SignUpForm(request.POST or None)
    user = None
    if form.is_bound:
        SIGN_UPS.spend_for(request)
        if guest is not None and form.is_valid():
            refuse_if_outdated(request, guest)
            user = _make_account(form, guest)
        user = user or _account_made_before(request)
    if user is not None:
        auth.login(request, user)
        messages.success(request, _("Done. Log in on any device to find your history there."))
        return redirect(by_way_of_the_question(request, reverse("profile")))
    if guest is None:
        return redirect("profile")
    return render(request, "registration/signup.html", {"form": form})


def _make_account(form: SignUpForm, guest: Player) -> User | None:
    # Hashing is slow, so it happens before the transaction takes the database's write lock.
    user = form.save(commit=False)
    try:
        with transaction.atomic():
            user.save()
            if not Player.objects.filter(pk=guest.pk, user=None).update(user=user):
                raise IntegrityError("The guest has an account by now, or is deleted.")
    except IntegrityError:
        form.add_error("username", _("This username has just been taken. If by you, log in."))
        return None
    return user


def _account_made_before(request: HttpRequest) -> User | None:
    """A form that is sent again, because its answer was lost, logs in to the account it made."""
    username, password = request.POST.get("username", ""), request.POST.get("password1", "")
    if "\0" in username or not User.objects.filter(username=username).exists():
        return None
    return auth.authenticate(request, username=username, password=password)
