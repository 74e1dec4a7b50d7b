"""The paths of the links that work once. These functions query the database."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse

from gamehall.identity.models import OneTimeCode
from gamehall.identity.one_time_codes import Purpose, issue_code


def superusers() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("username")


def path_of(code: OneTimeCode) -> str:
    return reverse(f"hosting:{code.purpose}", query={"code": code.code})


def set_up_link() -> str:
    """Nothing if the hall has a superuser."""
    return "" if superusers().exists() else path_of(issue_code(Purpose.SETUP))


def recovery_link() -> str:
    return path_of(issue_code(Purpose.RECOVERY))
