"""Keeps a class from strangers, however it was made."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from gamehall.access.gate import set_members_only
from gamehall.classes.models import Classroom


@receiver(post_save, sender=Classroom)
def shut_for_the_first_class(instance: Classroom, created: bool, **_: Any) -> None:
    """An operator who opens a hall that has classes has chosen that: a further one leaves it."""
    if created and not Classroom.objects.exclude(pk=instance.pk).exists():
        set_members_only(True)
