import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamehall", "0013_deletion_in_steps"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="hallsettings",
            name="hidden_games",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="hallsettings",
            name="language",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddField(
            model_name="hallsettings",
            name="time_zone",
            field=models.CharField(default="", max_length=64),
        ),
        migrations.CreateModel(
            name="OneTimeCode",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("setup", "Setup"),
                            ("invitation", "Invitation"),
                            ("reset", "Reset"),
                            ("recovery", "Recovery"),
                            ("login", "Login"),
                        ],
                        max_length=10,
                    ),
                ),
                ("subject", models.CharField(max_length=40)),
                ("code", models.CharField(max_length=32, unique=True)),
                ("expires", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("purpose"), models.F("subject"), name="one_code_of_a_subject"
                    )
                ],
            },
        ),
    ]
