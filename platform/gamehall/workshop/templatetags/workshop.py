from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(text: object) -> SafeString:
    """What is between `backticks` becomes code."""
    pieces = enumerate(str(text).split("`"))
    return format_html_join(
        "", "<{0}>{1}</{0}>", (("code" if at % 2 else "span", piece) for at, piece in pieces)
    )
