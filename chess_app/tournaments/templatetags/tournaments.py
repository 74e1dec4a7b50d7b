from django import template

register = template.Library()


@register.filter
def as_clock(time_control: str) -> str:
    """`300+3` reads `5+3`."""
    start_s, _, increment_s = time_control.partition("+")
    return f"{int(start_s) // 60}+{increment_s}"
