from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamehall", "0011_nights_are_events")]

    operations = [
        migrations.AddField("player", "suspended", models.DateTimeField(editable=False, null=True))
    ]
