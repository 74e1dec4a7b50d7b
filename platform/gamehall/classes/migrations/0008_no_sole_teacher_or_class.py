from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classes", "0007_copy_teachers_and_pupils")]

    operations = [
        migrations.RemoveField("classroom", "teacher"),
        migrations.RemoveField("pupil", "classroom"),
    ]
