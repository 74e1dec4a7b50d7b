"""Nights on a class's page, and in its pupils' lobby."""

from django.urls import reverse
from django.utils.translation import gettext as _

from gamehall.games.class_hooks import Link
from gamehall.night.models import Night, NightStage


def plan_link(class_id: int) -> Link:
    return Link(_("Host a game night"), f"{reverse('nights')}?class={class_id}")


def open_nights(class_id: int) -> list[Link]:
    nights = Night.objects.filter(classroom=class_id, stages__status__in=NightStage.UNFINISHED)
    return [
        Link(night.title, night.get_absolute_url(), _("Game night"))
        for night in nights.distinct().order_by("-pk")
    ]
