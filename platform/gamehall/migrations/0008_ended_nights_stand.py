"""Stores the names of each night that has ended, and who is ranked, as its pages showed them."""

import unicodedata
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from gamehall.identity.names import MAX_NAME_LENGTH, shorten


def settle_ended(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    nights = apps.get_model("gamehall.Night").objects.using(database)
    entrants = apps.get_model("gamehall.Entrant").objects.using(database)
    for night in nights.exclude(stages__status__in=["waiting", "running"]):
        found = entrants.filter(night=night).exclude(player=None).select_related("player")
        people = list(found.order_by("pk"))
        give_names(people)
        for entrant in people:
            entrant.removed |= entrant.player.banned
        entrants.bulk_update(people, ["alias", "removed"])


def fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def give_names(entrants: list[Any]) -> None:
    """Of two namesakes, the later one gets a number that makes nobody else's name."""
    asked_for = {fold(each.alias or each.player.name) for each in entrants}
    given = {fold("Deleted player")}
    for entrant in entrants:
        wanted = name = entrant.alias or entrant.player.name
        number = 1
        while fold(name) in given or (number > 1 and fold(name) in asked_for):
            number += 1
            name = f"{shorten(wanted, MAX_NAME_LENGTH - len(f' {number}')).rstrip()} {number}"
        entrant.alias = name
        given.add(fold(name))


class Migration(migrations.Migration):
    dependencies = [("gamehall", "0007_members_only_and_short_logins")]

    operations = [migrations.RunPython(settle_ended, migrations.RunPython.noop)]
