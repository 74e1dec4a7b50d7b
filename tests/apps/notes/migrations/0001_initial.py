from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamehall", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "Note",
            [
                ("id", models.BigAutoField(primary_key=True)),
                ("player", models.ForeignKey("gamehall.Player", models.CASCADE)),
            ],
        )
    ]
