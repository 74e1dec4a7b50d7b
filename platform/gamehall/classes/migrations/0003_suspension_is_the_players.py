from typing import Any

from django.db import migrations
from django.db.models import Q
from django.utils import timezone


def copy_suspensions(apps: Any, schema_editor: Any) -> None:
    """A pupil's bots share the suspension. Its time was not stored, so it counts from now."""
    banned = apps.get_model("gamehall", "Player").objects.using(schema_editor.connection.alias)
    by_teacher = Q(pupil__suspended=True) | Q(owner__pupil__suspended=True)
    banned.filter(by_teacher, banned=True).update(suspended=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("classes", "0002_protect_classes"), ("gamehall", "0012_players_suspension")]

    operations = [
        migrations.RunPython(copy_suspensions, migrations.RunPython.noop),
        migrations.RemoveField("pupil", "suspended"),
    ]
