from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("chess_app", "0004_drop_the_one_player"),
    ]

    operations = [
        migrations.AlterField(
            model_name="review",
            name="owner",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AlterField(
            model_name="review",
            name="turn",
            field=models.PositiveBigIntegerField(default=0),
        ),
    ]
