"""The sheet of cards, and the page that a card's QR code opens."""

import segno
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from gamehall.classes.cards import SHEET_SECRET_LENGTH, cards_of, holder_of, replace_cards
from gamehall.classes.importing import pupils_of
from gamehall.classes.membership import in_care_of
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.web.invitations import invitation

# A code is 128 random bits. Only wrong ones count, so that no loop keeps a right one out.
WRONG_CARDS = RateLimit("wrong cards", per_minute=400)


@require_POST
@for_teachers
def new_cards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Each `card` field is a pupil's id and the number of the card to replace: `12:1`.

    With `moved`, the cards are replaced for the sake of their address, and nobody is logged out.
    """
    sheet, asked = read_sheet(request), request.POST.getlist("card")
    in_care = in_care_of(request.user, pupils_of(classroom))
    pupils = [p for p in in_care if f"{p.pk}:{p.card_number}" in asked]
    replace_cards(sheet, pupils, are_lost="moved" not in request.POST)
    page = sheet_page(request, classroom, sheet)
    if page is None:
        raise Refused(
            "sheetOutdated", "These cards have been replaced since. Open the class again."
        )
    return page


def read_sheet(request: HttpRequest) -> str:
    sheet = request.POST.get("sheet", "")
    if len(sheet) != SHEET_SECRET_LENGTH:
        raise Refused("invalidArgument", "This form is incomplete. Reload the page.")
    return sheet


def sheet_page(request: HttpRequest, classroom: Classroom, sheet: str) -> HttpResponse | None:
    """None if no valid card is on the sheet."""
    path = reverse("classes:card")
    chosen = request.POST.get("origin", "")
    address = invitation(request, path, chosen if chosen in invitation(request).origins else "")
    # Browsers send no fragment, so the code reaches no proxy's log.
    cards = [
        (pupil, card, _qr_code(f"{address.link}#{card.code}"))
        for pupil, card in cards_of(sheet, pupils_of(classroom))
    ]
    on_the_sheet = classroom.pupils.filter(card_digest__in=[card.digest for _, card, _ in cards])
    on_the_sheet.update(card_origin=address.origin)
    context = {"classroom": classroom, "cards": cards, "address": address, "sheet": sheet}
    return render(request, "classes/sheet.html", context) if cards else None


def _qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def log_in_by_card(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/card.html")
    user = holder_of(request.POST.get("code", ""))
    if user is None:
        WRONG_CARDS.spend_for(request)
        return render(request, "classes/card.html", {"is_void": True}, status=403)
    auth.login(request, user)
    return redirect(reverse("guest-history", query={"next": reverse("lobby")}))
