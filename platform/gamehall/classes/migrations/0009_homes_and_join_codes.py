from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0008_no_sole_teacher_or_class")]

    operations = [
        migrations.AddField(
            "pupil",
            "home",
            models.ForeignKey("classes.classroom", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField("pupil", "was_shared", models.BooleanField(default=False)),
        migrations.CreateModel(
            "JoinCode",
            [
                (
                    "classroom",
                    models.OneToOneField(
                        "classes.classroom", models.CASCADE, primary_key=True, serialize=False
                    ),
                ),
                ("code", models.CharField(max_length=12, unique=True)),
                ("expires", models.DateTimeField()),
            ],
        ),
    ]
