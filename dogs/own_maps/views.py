"""The list of maps and the editor, with what their scripts ask for."""

import json
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dogs.models import MapEdition, OwnMap
from dogs.options import current_options
from dogs.own_maps import changes, content, limits, store
from dogs.own_maps.starters import starter
from dogs.phrases import town_phrase
from dogs.rules.config.findings import Finding, list_at
from dogs.rules.config.spelling import REPEATED
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player, enrol_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned, status_of, unknown_action
from gamehall.web.downloads import as_attachment

CHANGES = RateLimit("changes to maps", per_minute=60)
CHECKS = RateLimit("checks of maps", per_minute=240)
MAX_FINDINGS = 50
OTHERS_PER_PAGE = 30


class Seen(forms.Form):
    seen = forms.IntegerField(min_value=0)
    """The number of the edition that the page shows."""


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def map_list(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _render_list(request)
    author = _sender(request)
    try:
        if "file" in request.FILES:
            return _import(request, author)
        (map_id,) = changes.add_maps(author, [starter(request.POST.get("like", ""))])
    except Refused as refusal:
        return _render_list(request, [translated(refusal)], status_of(refusal.code))
    return redirect("dogs:map", map_id)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def editor(request: HttpRequest, map_id: str) -> HttpResponse:
    if request.method == "POST":
        return _act(request, map_id)
    edition = _newest(request, map_id)
    own_map = cast(OwnMap, edition.map)
    data = {
        "id": map_id,
        **_describe(edition),
        "maxItems": limits.MAX_ITEMS,
        "maxCoordinate": limits.MAX_COORDINATE,
    }
    context = {"map": own_map, "data": data, "max_speed": limits.MAX_SPEED}
    return render(request, "dogs/maps/editor.html", context)


@require_POST
def save(request: HttpRequest, map_id: str) -> HttpResponse:
    """Answers with the newest edition, which is another's if that was saved in between."""
    _sender(request)
    own_map = cast(OwnMap, _newest(request, map_id).map)
    config, seen = content.one_map(request.body), cleaned(Seen(request.GET))["seen"]
    edition = changes.save_map(own_map, config, seen, by_superuser=request.user.is_superuser)
    is_saved = edition.content == content.to_stored(config)
    return JsonResponse({**_describe(edition), "isSaved": is_saved})


@require_POST
def copy(request: HttpRequest) -> HttpResponse:
    """Saves what an editor shows as a new map."""
    (map_id,) = changes.add_maps(_sender(request), [content.one_map(request.body)])
    return JsonResponse({"url": reverse("dogs:map", args=[map_id])})


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    _refuse_guests(request)
    CHECKS.spend_for(request)
    config = content.read_limited(request.body)
    return JsonResponse({"faults": _listed(config.faults), "warnings": _listed(config.warnings)})


@require_safe
@login_required
@never_cache
def download(request: HttpRequest, map_id: str) -> HttpResponse:
    edition = store.public_editions().filter(map=map_id).first() or _newest(request, map_id)
    text = json.dumps(store.config_file(edition), indent=2, ensure_ascii=False)
    headers = as_attachment(f"{slugify(edition.name, allow_unicode=True) or 'map'}.json")
    return HttpResponse(f"{text}\n", "application/json", headers=headers)


def _render_list(
    request: HttpRequest,
    faults: list[str] | None = None,
    status: int = 200,
    *,
    has_no_maps: bool = False,
) -> HttpResponse:
    allowed_player(request)
    editions = store.newest_editions().defer("content")
    others = editions.exclude(map__author__user=request.user.pk).order_by("-map__changed", "pk")
    context = {
        "own": editions.filter(map__author__user=request.user.pk),
        "public": store.public_editions().exclude(map__author__user=request.user.pk),
        "others": request.user.is_superuser
        and Paginator(others, OTHERS_PER_PAGE).get_page(request.GET.get("page")),
        "shipped": [(town.id, town_phrase(town.name)) for town in current_options().towns.values()],
        "faults": faults,
        "has_no_maps": has_no_maps,
    }
    return render(request, "dogs/maps/list.html", context, status=status)


def _import(request: HttpRequest, author: Player) -> HttpResponse:
    upload = request.FILES.getlist("file")[0]
    config = content.read_limited(upload.read(limits.MAX_FILE_BYTES + 1))
    if config.faults:
        faults = [translated(content.refusal_for(each)) for each in config.faults[:MAX_FINDINGS]]
        if (more := len(config.faults) - MAX_FINDINGS) > 0:
            faults.append(_("Further faults: %(count)s") % {"count": more})
        return _render_list(request, faults, 400, has_no_maps=not list_at(config.document, "maps"))
    ids = changes.add_maps(author, content.split_maps(config))
    # Of a key that is given twice only the last is stored, so the editor cannot warn of it.
    for warning in [each for each in config.warnings if each.template == REPEATED][:MAX_FINDINGS]:
        messages.warning(request, translated(content.refusal_for(warning)))
    told = ngettext("%(count)s map is imported.", "%(count)s maps are imported.", len(ids))
    messages.success(request, told % {"count": len(ids)})
    return redirect("dogs:map", ids[0]) if len(ids) == 1 else redirect("dogs:maps")


def _act(request: HttpRequest, map_id: str) -> HttpResponse:
    _sender(request)
    action = request.POST.get("action")
    if action == "delete":
        changes.delete_maps(OwnMap.objects.filter(pk__in=_editable(request, map_id).values("map")))
        return redirect("dogs:maps")
    own_map = cast(OwnMap, _newest(request, map_id).map)
    if not request.user.is_superuser:
        raise Refused("forbidden", "Only a superuser can make a map public or private.")
    if action == "publish":
        changes.publish(own_map, cleaned(Seen(request.POST))["seen"])
    elif action == "unpublish":
        changes.unpublish(own_map)
    else:
        raise unknown_action()
    return redirect(own_map)


def _refuse_guests(request: HttpRequest) -> None:
    if not request.user.is_authenticated:
        raise Refused("unauthorized", "You are logged out. Log in again in another tab, and save.")


def _sender(request: HttpRequest) -> Player:
    _refuse_guests(request)
    CHANGES.spend_for(request)
    return enrol_player(request)


def _editable(request: HttpRequest, map_id: str) -> QuerySet[MapEdition]:
    """The map's newest edition, for its author and for a superuser."""
    user, found = cast(User, request.user), store.newest_editions().filter(map=map_id)
    return found if user.is_superuser else found.filter(map__author__user=user)


def _newest(request: HttpRequest, map_id: str) -> MapEdition:
    allowed_player(request)
    if edition := _editable(request, map_id).first():
        return edition
    raise changes.no_such_map()


def _describe(edition: MapEdition) -> dict[str, Any]:
    return {"number": edition.number, "config": store.config_file(edition)}


def _listed(findings: list[Finding]) -> dict[str, Any]:
    shown = [{"place": f.place, "cause": content.cause_of(f)} for f in findings[:MAX_FINDINGS]]
    return {"shown": shown, "count": len(findings)}
