"""Takes an editor's text: from the editor, or from a later page that found it in the browser."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from gamehall.identity.players import enrol_player, find_player
from gamehall.limits import RateLimit
from gamehall.web import cleaned, same_site_only, unknown_action
from gamehall.workshop.draft_tokens import read_draft_token
from gamehall.workshop.drafts import Edit, save_edit
from gamehall.workshop.sources import parse_draft
from gamehall.workshop.versions import keep_version

DRAFTS = RateLimit("saved drafts", per_minute=240)
_MAX_COUNT = 2**31 - 1


class _EditForm(forms.Form):
    tab = forms.SlugField(max_length=32)
    number = forms.IntegerField(min_value=0, max_value=_MAX_COUNT)
    revision = forms.IntegerField(min_value=0, max_value=_MAX_COUNT)


@login_not_required
@require_POST
@same_site_only
def save(request: HttpRequest) -> HttpResponse:
    """Text that names no `tab` has been put aside by its player, and is for a version.

    Only the player's own login may replace the draft, or is told anything of it.
    """
    DRAFTS.spend_for(request)
    player, game, lesson = read_draft_token(request.POST.get("token", ""))
    source = parse_draft(posted_source(request))
    if "tab" not in request.POST:
        keep_version(player, game, lesson, source)
        return HttpResponse(status=204)
    edit = Edit(game, lesson, source, **cleaned(_EditForm(request.POST)))
    if find_player(request) != player or player.banned:
        save_edit(player, edit, may_replace=False)
        return HttpResponse(status=204)
    draft = save_edit(enrol_player(request), edit, may_replace=True)
    return JsonResponse({"source": draft.source, "revision": draft.revision, "tab": draft.tab})


def posted_source(request: HttpRequest) -> str:
    """An empty text is one, and a missing one is not."""
    if "source" not in request.POST:
        raise unknown_action()
    return request.POST["source"]
