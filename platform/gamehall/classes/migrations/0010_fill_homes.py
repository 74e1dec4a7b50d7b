"""By itself, since PostgreSQL alters no table whose rows the same transaction has changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classes", "0009_homes_and_join_codes")]

    operations = [
        migrations.RunSQL(
            "UPDATE classes_pupil SET home_id = (SELECT min(classroom_id) "
            "FROM classes_classroom_pupils WHERE pupil_id = classes_pupil.player_id)",
            migrations.RunSQL.noop,
        )
    ]
