"""The pages behind the links that work once: set-up, invitation, reset and recovery."""

from collections.abc import Callable
from functools import wraps

from asgiref.sync import async_to_sync
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.access.gate import set_members_only
from gamehall.classes.models import Teacher
from gamehall.hosting import other_devices
from gamehall.hosting.account_forms import AccountForm, NewPasswordForm, SetUpForm
from gamehall.hosting.links import superusers
from gamehall.hosting.settings_form import why_members_only_is_fixed
from gamehall.identity.models import LoginSession, OneTimeCode, Player
from gamehall.identity.one_time_codes import Purpose, find_code, use_up
from gamehall.limits import RateLimit
from gamehall.operations.stored_settings import store_settings
from gamehall.pages.guest_history import by_way_of_the_question
from gamehall.personal_data.revoking import sign_out_everywhere
from gamehall.refusal import Refused
from gamehall.text import translated

# A code is 128 random bits. Only wrong ones count, so that no loop keeps a right one out.
WRONG_LINKS = RateLimit("wrong links", per_minute=30)

LinkView = Callable[[HttpRequest, OneTimeCode], HttpResponse]


class _Void(Exception):
    """The link does not work, or another request has just used it."""


def behind_a_link(purpose: Purpose) -> Callable[[LinkView], Callable[[HttpRequest], HttpResponse]]:
    """The view gets its open code. Only a POST uses it up, since mail programs open links too."""

    def decorate(view: LinkView) -> Callable[[HttpRequest], HttpResponse]:
        @login_not_required
        @require_http_methods(["GET", "HEAD", "POST"])
        @never_cache
        @wraps(view)
        def guarded(request: HttpRequest) -> HttpResponse:
            try:
                return view(request, _open_code(request, purpose))
            except _Void:
                return render(request, "hosting/void_link.html", {"purpose": purpose}, status=404)

        return guarded

    return decorate


@behind_a_link(Purpose.SETUP)
def set_up(request: HttpRequest, code: OneTimeCode) -> HttpResponse:
    if superusers().exists():
        raise _Void
    form = SetUpForm(request.POST or None, instance=User(is_staff=True, is_superuser=True))
    is_party = request.POST.get("purpose") == "party"

    def store_answers(user: User) -> None:
        # A hall that a command has given a class is shut already, and a party does not open it.
        if not (is_party or why_members_only_is_fixed()):
            set_members_only(True)
        store_settings(language=get_language())

    if not _make_account(request, form, code, store_answers):
        return render(request, "hosting/set_up.html", {"form": form})
    url = reverse("lobby" if is_party else "classes:list")
    if "other_devices" in form.fields:
        try:
            other_devices.let_in(form.cleaned_data["other_devices"] == "yes")
        except Refused as refusal:
            messages.error(request, translated(refusal))
    if other_devices.may_come_in():
        url = reverse("hosting:devices")
    return redirect(by_way_of_the_question(request, url))


@behind_a_link(Purpose.INVITATION)
def accept_invitation(request: HttpRequest, code: OneTimeCode) -> HttpResponse:
    form = AccountForm(request.POST or None)
    if _make_account(request, form, code, lambda user: Teacher.objects.create(user=user)):
        return redirect(by_way_of_the_question(request, reverse("classes:list")))
    return render(request, "hosting/invitation.html", {"form": form, "name": code.subject})


@behind_a_link(Purpose.RESET)
def reset_password(request: HttpRequest, code: OneTimeCode) -> HttpResponse:
    account = User.objects.filter(pk__in=[code.user_id], is_active=True)
    return _ask_for_a_password(request, code, account, reverse("classes:list"))


@behind_a_link(Purpose.RECOVERY)
def recover_password(request: HttpRequest, code: OneTimeCode) -> HttpResponse:
    return _ask_for_a_password(request, code, superusers(), reverse("hosting:manage"))


def _open_code(request: HttpRequest, purpose: Purpose) -> OneTimeCode:
    typed = request.GET.get("code", "")
    if code := find_code(purpose, typed):
        return code
    if typed:
        async_to_sync(WRONG_LINKS.spend)(request.META["REMOTE_ADDR"])
    raise _Void


def _make_account(
    request: HttpRequest, form: AccountForm, code: OneTimeCode, also: Callable[[User], object]
) -> bool:
    """And logs it in. `also` runs in the same transaction. False if the form has errors."""
    if not form.is_valid():
        return False
    # Hashing is slow, so it happens before the transaction takes the database's write lock.
    user = form.save(commit=False)
    try:
        with transaction.atomic():
            if not use_up(code):
                raise _Void
            user.save()
            also(user)
    except IntegrityError:
        form.add_error("username", _("This username has just been taken. If by you, log in."))
        return False
    auth.login(request, user)
    return True


def _ask_for_a_password(
    request: HttpRequest, code: OneTimeCode, accounts: QuerySet[User], then: str
) -> HttpResponse:
    if not accounts.exists():
        raise _Void
    form = NewPasswordForm(accounts, request.POST or None)
    if not form.is_valid():
        return render(request, "hosting/new_password.html", {"form": form})
    user = form.cleaned_data["account"]
    user.set_password(form.cleaned_data["new_password1"])
    with transaction.atomic():
        if not use_up(code):
            raise _Void
        user.save(update_fields=["password"])
        # Someone else may have known the old password, or hold another link to replace it.
        OneTimeCode.objects.filter(user=user).delete()
        LoginSession.objects.filter(user=user).delete()
        for player in Player.objects.filter(user=user):
            sign_out_everywhere(player)
    auth.login(request, user)
    messages.success(request, _("Your password has been changed."))
    return redirect(by_way_of_the_question(request, then))
