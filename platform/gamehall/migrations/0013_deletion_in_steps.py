from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamehall", "0012_players_suspension")]

    operations = [
        migrations.AddField(
            "player", "deleted", models.DateTimeField(db_index=True, editable=False, null=True)
        )
    ]
