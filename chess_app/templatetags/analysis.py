from django import template

from chess_app.rules.annotated.tree import LIMITS

register = template.Library()


@register.simple_tag
def board_limits() -> dict[str, int]:
    return LIMITS
