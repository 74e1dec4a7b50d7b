"""A night as an event."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from gamehall.events.formats import Call, Format
from gamehall.events.models import Entrant
from gamehall.identity.players import find_player
from gamehall.live import rooms
from gamehall.night import course
from gamehall.night.models import Night, NightStage, Placing
from gamehall.night.planning.forms import blank_rows, read_choice
from gamehall.night.reports.report import NightReport, read_report
from gamehall.night.runs import as_run, kind_of
from gamehall.personal_data.live_rooms import tell_rooms
from gamehall.web import cleaned, unknown_action


class StageAction(forms.Form):
    """`status` is the stage's, and `count` the number of stages, as the organiser saw them."""

    action = forms.CharField()
    stage = forms.CharField(required=False)
    status = forms.CharField(required=False)
    count = forms.IntegerField(required=False)


class NightFormat(Format[Night]):
    model = Night
    capacity = 60
    template = "hall/night/night.html"
    rule = gettext_lazy(
        "In each stage the last player gets 1 point, and each place higher gets one more. "
        "Players who tie share their places' points equally."
    )

    def report(self, event: Night) -> NightReport:
        return read_report(event)

    def table(self, event: Night) -> Iterator[list[object]]:
        report = read_report(event, every_cell=True)
        parts = (
            gettext("%(stage)s: place"),
            gettext("%(stage)s: result"),
            gettext("%(stage)s: points"),
        )
        titles = [stage.shown.title for stage in report.stages]
        if len(set(titles)) < len(titles):
            titles = [f"{number}. {title}" for number, title in enumerate(titles, 1)]
        heads = [part % {"stage": title} for title in titles for part in parts]
        yield [gettext("Place"), gettext("Name"), gettext("Points"), *heads]
        for row in report.standings:
            scored = (cell if cell and cell.points else None for cell in row.cells)
            cells = [(c.place, c.shown_label, c.points) if c else ("", "", "") for c in scored]
            yield [row.place, row.name, row.points, *(value for cell in cells for value in cell)]

    def on_record(self, event: Night) -> Collection[int]:
        return set(Placing.objects.filter(stage__night=event).values_list("entrant", flat=True))

    def calls(self, event: Night) -> Mapping[int, Call]:
        stage = event.running_stage()
        if not (stage and (kind := kind_of(stage)) and kind.calls_players):
            return {}
        call = Call(stage.key, f"{event.get_absolute_url()}play", str(kind.title))
        return dict.fromkeys(as_run(stage).players, call)

    def page_context(
        self, request: HttpRequest, event: Night, is_organiser: bool
    ) -> dict[str, Any]:
        kinds = filter(None, map(kind_of, event.stages.filter(status__in=NightStage.UNFINISHED)))
        assets = dict.fromkeys(path for kind in kinds for path in kind.assets)
        rows = blank_rows(find_player(request)) if is_organiser else ()
        return {"assets": list(assets), "blank_rows": rows}

    def organise(self, request: HttpRequest, event: Night) -> None:
        match cleaned(StageAction(request.POST)):
            case {"action": "add", "count": int(seen_count)}:
                choice = read_choice(request.POST, find_player(request))
                course.add_stage(event, choice, seen_count)
            case {"stage": ""}:
                raise unknown_action()
            case {"action": "next", "stage": key}:
                course.choose_next(event, key)
            case {"action": "start", "stage": key}:
                course.start_stage(event, key)
            case {"action": "finish", "stage": key}:
                course.finish_stage(event, key)
            case {"action": "skip", "stage": key, "status": seen_status}:
                course.skip_stage(event, key, seen_status)
            case _:
                raise unknown_action()

    def entrant_changed(self, event: Night, entrant: Entrant, was: str | None) -> None:
        """A latecomer goes straight into the running stage, and its rooms follow the night."""
        stage, player_id = event.running_stage(), entrant.player_id
        if not (stage and player_id and (kind := kind_of(stage))):
            return
        if entrant.status != Entrant.Status.PLAYING:
            tell_rooms(kind.remove, as_run(stage), player_id)
        elif player_id in stage.lineup:
            tell_rooms(rooms.rename, player_id, entrant.name, stage.key)
        else:
            stage.lineup.append(player_id)
            stage.save(update_fields=["lineup"])

    def merge_players(self, event: Night, guest_id: int, into_id: int) -> None:
        """Until the end, the account gets the guest's place in the line-up and in past stages."""
        if (stage := event.running_stage()) and into_id not in stage.lineup:
            stage.lineup = [into_id if pk == guest_id else pk for pk in stage.lineup]
            stage.save(update_fields=["lineup"])
        if not event.ended and (own := event.entrants.filter(player=into_id).first()):
            guests = Placing.objects.filter(stage__night=event, entrant__player=guest_id)
            played = list(own.placings.values_list("stage", flat=True))
            guests.exclude(stage__in=played).update(entrant=own)

    def end(self, event: Night) -> None:
        course.call_off(event)
