from django import template
from django.core.paginator import Page, Paginator

from gamehall.identity.models import Player
from gamehall.languages.script import script_url
from gamehall.phrases import HOUSE_LEVEL_NAMES
from gamehall.results.models import Result
from gamehall.teams import MAX_TEAM_SIZE, TeamSettings

RESULTS_PER_PAGE = 25

register = template.Library()
register.simple_tag(script_url, name="catalogue_url")


@register.filter
def spaced(name: str) -> str:
    """`tick_lag_ms` reads "tick lag ms"."""
    return name.replace("_", " ")


@register.simple_tag(takes_context=True)
def results_of(context: template.RequestContext, player: Player | None) -> Page[Result]:
    """The page that the query asks for, for `hall/result_list.html`."""
    results = player.result_set.order_by("-created") if player else Result.objects.none()
    return Paginator(results, RESULTS_PER_PAGE).get_page(context.request.GET.get("page"))


@register.inclusion_tag("hall/teams/fields.html")
def team_fields(*, with_size: bool = True) -> dict[str, object]:
    sizes = range(1, MAX_TEAM_SIZE + 1) if with_size else ()
    return {"sizes": sizes, "levels": HOUSE_LEVEL_NAMES, "usual": TeamSettings()}
