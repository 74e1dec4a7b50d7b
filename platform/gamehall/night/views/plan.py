"""`/night/`: enter a night's code, or plan a night."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from gamehall.classes.membership import taught_class
from gamehall.classes.models import Classroom
from gamehall.identity.players import enrol_player, find_player
from gamehall.limits import RateLimit
from gamehall.night.changes.stages import create_night
from gamehall.night.models import Night
from gamehall.night.runs import find_night
from gamehall.night.views.forms import PlanForm
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of

NEW_NIGHTS = RateLimit("new nights", per_minute=20)
LISTED_NIGHTS = 5


@require_http_methods(["GET", "HEAD", "POST"])
def plan(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and "code" in request.GET:
        try:
            return redirect(find_night(request.GET["code"]))
        except Refused as refusal:
            return wrong_code(request, request.GET["code"], refusal)
    classroom = _chosen_class(request)
    form = PlanForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            NEW_NIGHTS.spend_for(request, on="page" if wants_page(request) else "")
            host = enrol_player(request, request.POST.get("name", ""))
            title, stages = form.cleaned_data["title"], form.cleaned_data["stages"]
            return redirect(create_night(host, title, stages, classroom))
        except Refused as refusal:
            form.add_error(None, translated(refusal))
            return _page(request, form, status_of(refusal.code))
    return _page(request, form, 400 if form.errors else 200)


def wrong_code(request: HttpRequest, code: str, refusal: Refused) -> HttpResponse:
    """A person gets the field back, with what is wrong beside it. A program gets the refusal."""
    if not wants_page(request):
        raise refusal
    status = status_of(refusal.code)
    return _page(request, PlanForm(None), status, code=code, code_error=translated(refusal))


def wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def _chosen_class(request: HttpRequest) -> Classroom | None:
    return taught_class(request, request.GET["class"]) if "class" in request.GET else None


def _page(request: HttpRequest, form: PlanForm, status: int, **context: str) -> HttpResponse:
    nights = Night.objects.none()
    if player := find_player(request):
        nights = Night.objects.filter(Q(host=player) | Q(entrants__player=player)).distinct()
    latest = nights.order_by("-created")[:LISTED_NIGHTS]
    page = {"form": form, "nights": latest, "classroom": _chosen_class(request), **context}
    return render(request, "hall/night/plan.html", page, status=status)
