from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0004_deletion_in_steps"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="card_origin",
            field=models.CharField(default="", max_length=300),
        ),
    ]
