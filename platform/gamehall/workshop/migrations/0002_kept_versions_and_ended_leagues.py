import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("workshop", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="edit",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="draft",
            name="tab",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="entry",
            name="final_name",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="entry",
            name="is_final",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="league",
            name="has_ended",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="league",
            name="was_entered",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="version",
            name="edit",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="version",
            name="follows",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="lesson",
            field=models.CharField(blank=True, max_length=50),
        ),
        migrations.AddField(
            model_name="version",
            name="tab",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AlterField(
            model_name="entry",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="league_entries",
                to="gamehall.player",
            ),
        ),
        migrations.AlterField(
            model_name="league",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="hosted_leagues",
                to="gamehall.player",
                verbose_name="host",
            ),
        ),
        migrations.AlterField(
            model_name="version",
            name="name",
            field=models.CharField(blank=True, max_length=50),
        ),
    ]
