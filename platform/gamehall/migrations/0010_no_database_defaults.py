from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamehall", "0009_log_forgets_the_deleted"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="is_bot",
            field=models.BooleanField(default=False, editable=False, verbose_name="bot"),
        ),
        migrations.AlterField(
            model_name="player",
            name="language",
            field=models.CharField(default="", editable=False, max_length=16),
        ),
        migrations.AlterField(
            model_name="player",
            name="name_locked",
            field=models.BooleanField(
                default=False,
                help_text="The player cannot change a name that a moderator chose. Untick to free it.",
                verbose_name="name locked",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="sign_outs",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
    ]
