from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0005_card_origin")]

    operations = [
        migrations.RemoveConstraint("classroom", "one_class_of_a_name"),
        migrations.AlterField(
            "pupil",
            "classroom",
            models.ForeignKey("classes.classroom", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField(
            "classroom",
            "teachers",
            models.ManyToManyField(
                settings.AUTH_USER_MODEL,
                blank=True,
                help_text="Without one, the class belongs to the superusers.",
                related_name="taught_classes",
                verbose_name="teachers",
            ),
        ),
        migrations.AddField(
            "classroom",
            "pupils",
            models.ManyToManyField("classes.pupil", editable=False, related_name="classes"),
        ),
    ]
