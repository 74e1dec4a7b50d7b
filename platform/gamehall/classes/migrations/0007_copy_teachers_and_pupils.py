"""By itself, since PostgreSQL alters no table whose rows the same transaction has changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classes", "0006_teachers_and_pupils")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO classes_classroom_teachers (classroom_id, user_id) "
            "SELECT id, teacher_id FROM classes_classroom WHERE teacher_id IS NOT NULL",
            "UPDATE classes_classroom SET teacher_id = (SELECT min(user_id) "
            "FROM classes_classroom_teachers WHERE classroom_id = classes_classroom.id)",
        ),
        migrations.RunSQL(
            "INSERT INTO classes_classroom_pupils (classroom_id, pupil_id) "
            "SELECT classroom_id, player_id FROM classes_pupil",
            "UPDATE classes_pupil SET classroom_id = (SELECT min(classroom_id) "
            "FROM classes_classroom_pupils WHERE pupil_id = classes_pupil.player_id)",
        ),
    ]
