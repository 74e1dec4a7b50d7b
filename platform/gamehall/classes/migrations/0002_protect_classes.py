from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce


def shut_a_hall_with_classes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    if apps.get_model("classes", "Classroom").objects.using(database).exists():
        stored = apps.get_model("gamehall", "HallSettings").objects.using(database)
        stored.update_or_create(pk=1, defaults={"members_only": True})


def shorten_logins(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Those of pupils, teachers and staff count from the account's last login."""
    database = schema_editor.connection.alias
    accounts = apps.get_model("auth", "User").objects.using(database)
    guarded = accounts.filter(
        Q(is_staff=True)
        | Q(is_superuser=True)
        | Q(teacher__isnull=False)
        | Q(player__pupil__isnull=False)
    )
    own = accounts.filter(pk=OuterRef("user_id"))
    began = Subquery(own.values(moment=Coalesce("last_login", "date_joined")))
    logins = apps.get_model("gamehall", "LoginSession").objects.using(database)
    logins.filter(user__in=guarded).update(login_began=began, login_used=began)


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0001_initial"),
        ("gamehall", "0007_members_only_and_short_logins"),
    ]

    operations = [
        migrations.RunPython(shut_a_hall_with_classes, migrations.RunPython.noop),
        migrations.RunPython(shorten_logins, migrations.RunPython.noop),
    ]
