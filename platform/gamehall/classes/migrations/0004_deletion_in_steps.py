from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0003_suspension_is_the_players")]

    operations = [
        migrations.AddField("classroom", "deleted", models.DateTimeField(editable=False, null=True))
    ]
