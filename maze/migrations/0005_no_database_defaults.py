from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("maze", "0004_only_public_wins_rank"),
    ]

    operations = [
        migrations.AlterField(
            model_name="round",
            name="bots_only",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="round",
            name="room",
            field=models.CharField(
                blank=True, db_index=True, default="", max_length=20, verbose_name="room"
            ),
        ),
    ]
