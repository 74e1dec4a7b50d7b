"""The form on which a night is planned.

Its field `stages` lists the playlist's rows in their order. A row is named by its offer's id, with
`:<number>` to tell repeats apart, and that name is the prefix of its settings: `dogs:2-seconds`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from gamehall.events.models import Event
from gamehall.events.views import EventForm
from gamehall.identity.models import Player
from gamehall.night.models import MAX_STAGES, Night, NightStage, too_many_stages
from gamehall.night.planning.offers import Choice, Offer, duration_text, offers_to, total_s
from gamehall.refusal import Refused
from gamehall.text import translated

ROW_NAME = re.compile(r"([\w.]+)(:[0-9]{1,6})?")


@dataclass(frozen=True)
class Row:
    offer: Offer
    form: forms.Form
    choice: Choice | None
    """None while its settings are wrong."""

    @property
    def name(self) -> str:
        return str(self.form.prefix)

    @property
    def heading(self) -> dict[str, str]:
        """What the row says while it is folded."""
        if self.choice is None:
            return {"title": str(self.offer.stage.title), "about": gettext("Check its settings.")}
        return {"title": str(self.choice.kind.title), "about": str(self.choice.description)}


def read_rows(data: QueryDict, organiser: Player | None) -> list[Row]:
    """Up to the limit, and without those whose game the hall does not show."""
    rows, offered = [], offers_to(organiser)
    for name in data.getlist("stages")[:MAX_STAGES]:
        if (parts := ROW_NAME.fullmatch(name)) and (offer := offered.get(parts[1])):
            form = offer.form(name, data)
            choice = Choice(offer, form.cleaned_data) if form.is_valid() else None
            rows.append(Row(offer, form, choice))
    return rows


def read_choice(data: QueryDict, organiser: Player | None) -> Choice:
    """The one stage that is added to a night. Raises `Refused` with what is wrong with it."""
    match read_rows(data, organiser):
        case [Row(choice=Choice() as choice)]:
            return choice
        case [Row(form=form)]:
            name, errors = next(iter(form.errors.items()))
            label = form[name].label if name in form.fields else gettext("Settings")
            values = {"field": str(label), "error": str(errors[0])}
            raise Refused("invalidArgument", "%(field)s: %(error)s", **values)
    raise Refused("noSuchGame", "This hall no longer has that game.")


def suggested_row(offer: Offer, choice: Choice, number: int) -> Row:
    form = offer.form(f"{offer.id}:{number}")
    form.initial = dict(choice.settings)
    return Row(offer, form, choice)


def blank_rows(organiser: Player | None) -> list[Row]:
    """One for each offer, named by its id, for a page on which a stage can be added."""
    offered = offers_to(organiser).values()
    return [Row(offer, offer.form(offer.id), offer.suggest()) for offer in offered]


def total_text(rows: Sequence[Row]) -> str:
    if not rows:
        return gettext("No stage yet")
    duration = duration_text(total_s(row.choice for row in rows if row.choice))
    sentence = ngettext(
        "%(count)s stage, %(duration)s", "%(count)s stages, %(duration)s", len(rows)
    )
    return sentence % {"count": len(rows), "duration": duration}


class PlanForm(EventForm):
    model = Night

    def __init__(
        self, data: QueryDict | None, usual: Sequence[Choice], organiser: Player | None
    ) -> None:
        """Without data, its playlist is the `usual` one."""
        super().__init__(data, initial={"title": gettext("Game night")})
        if data is None:
            offered = offers_to(organiser)
            self.rows = [
                suggested_row(offered[each.offer.id], each, at) for at, each in enumerate(usual)
            ]
        else:
            self.rows = read_rows(data, organiser)
        self._asked_for = len(data.getlist("stages")) if data else 0

    def clean(self) -> None:
        if self._asked_for > MAX_STAGES:
            raise forms.ValidationError(translated(too_many_stages()))
        if self._asked_for > len(self.rows):
            raise forms.ValidationError(
                gettext("A stage was left out, because this hall no longer has its game.")
            )
        if not self.rows:
            raise forms.ValidationError(gettext("Choose at least one stage."))
        if not all(row.choice for row in self.rows):
            raise forms.ValidationError(gettext("A stage's settings need another look."))

    def save(self, **fields: Any) -> Event:
        night = super().save(**fields)
        choices = filter(None, (row.choice for row in self.rows))
        NightStage.objects.bulk_create(
            each.as_stage(night.pk, at) for at, each in enumerate(choices)
        )
        return night
