"""The teacher's controls, on pages that have an analysis board."""

from django import template
from django.http import HttpRequest

from gamehall.classes.membership import classes_around, classes_of
from gamehall.classes.models import Classroom

register = template.Library()


@register.simple_tag
def taught_classes(request: HttpRequest) -> list[Classroom]:
    """Each with a `label` that tells it from a namesake."""
    taught = set(classes_of(request.user))
    return [each for each in classes_around(request) if each in taught] if taught else []
