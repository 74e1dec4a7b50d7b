from django import template

register = template.Library()


@register.filter
def spaced(name: str) -> str:
    """`tick_lag_ms` reads "tick lag ms"."""
    return name.replace("_", " ")
