"""Takes the people who were deleted earlier out of the admin's log."""

import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def forget(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    log, players = rows("admin.LogEntry"), rows("gamehall.Player")
    for entry in log.filter(object_repr__contains="(#"):
        player_ids = re.findall(r"\(#(\d{1,18})\)", entry.object_repr)
        if player_ids and not players.filter(pk=player_ids[-1]).exists():
            entry.object_repr = f"Deleted player (#{player_ids[-1]})"
            entry.change_message = re.sub(r" from “.*|(?<=\w): .*", "", entry.change_message)
            entry.save()

    accounts = rows("auth.User").exclude(username__startswith="former moderator ")
    present = {str(pk): name for pk, name in accounts.values_list("pk", "username")}
    about_accounts = log.filter(content_type__app_label="auth", content_type__model="user")
    gone = {
        name
        for pk, name in about_accounts.values_list("object_id", "object_repr")
        if pk not in present
    }
    log.filter(object_repr__in=gone - set(present.values())).update(object_repr="Deleted account")


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("gamehall", "0008_ended_nights_stand"),
    ]

    operations = [migrations.RunPython(forget, migrations.RunPython.noop)]
