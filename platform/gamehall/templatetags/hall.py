from django import template

from gamehall.languages.script import script_url

register = template.Library()
register.simple_tag(script_url, name="catalogue_url")


@register.filter
def spaced(name: str) -> str:
    """`tick_lag_ms` reads "tick lag ms"."""
    return name.replace("_", " ")
