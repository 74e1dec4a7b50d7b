"""Django's page of accounts, on which a deletion takes the account's player too."""

from collections.abc import Iterable

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.http import HttpRequest

from gamehall.admin.deleting import PeopleAdmin
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_account

admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(PeopleAdmin, UserAdmin[User]):
    def players_in(self, row: User) -> Iterable[Player]:
        return Player.objects.filter(user=row)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)
