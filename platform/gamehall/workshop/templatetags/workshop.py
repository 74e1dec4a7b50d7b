from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from gamehall.games.simulation import Example

register = template.Library()


@register.filter
def with_code(text: object) -> SafeString:
    """What is between `backticks` becomes code."""
    pieces = enumerate(str(text).split("`"))
    return format_html_join(
        "", "<{0}>{1}</{0}>", (("code" if at % 2 else "span", piece) for at, piece in pieces)
    )


@register.filter
def as_block(text: object) -> SafeString:
    """One of a lesson's paragraphs or hints."""
    if isinstance(text, Example):
        return format_html('<pre class="example" dir="ltr" tabindex="0">{}</pre>', text)
    return format_html("<p>{}</p>", with_code(text))
