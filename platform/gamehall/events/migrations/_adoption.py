"""For the migrations that turn a feature's own tables into those of a kind of event.

Like a migration, this must keep doing what it did when it was released.
"""

import unicodedata
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from django.core.management.color import no_style
from django.db import migrations, models
from django.db.migrations.operations.base import Operation
from django.db.models import F, Max
from django.utils.crypto import get_random_string

from gamehall.events.models import CODE_LETTERS
from gamehall.identity.names import MAX_NAME_LENGTH, shorten

Columns = Callable[[Any], dict[str, Any]]


def copy_rows(
    apps: Any, schema_editor: Any, kind: str, entrants: str, of_event: Columns, of_entrant: Columns
) -> None:
    """Makes an event for each row of the model `kind`, and an entrant for each of `entrants`.

    Each gets the id of the row that it is made from, after that has been moved out of others' way.
    """
    connection = schema_editor.connection
    events, people, old_events, old_people = (
        apps.get_model(label).objects.using(connection.alias)
        for label in ("events.Event", "events.Entrant", kind, entrants)
    )
    _renumber(old_events, events)
    _renumber(old_people, people)
    for old in old_events.order_by("pk"):
        code = old.code
        while events.filter(code=code).exists():
            code = get_random_string(6, CODE_LETTERS)
        shared = {"title": old.title, "classroom_id": old.classroom_id, "created": old.created}
        events.create(pk=old.pk, kind=kind, code=code, **shared, **of_event(old))
    made = [
        people.model(pk=old.pk, player_id=old.player_id, **of_entrant(old))
        for old in old_people.select_related("player").order_by("pk")
    ]
    for _, of_one_event in groupby(sorted(made, key=lambda e: e.event_id), lambda e: e.event_id):
        _number_namesakes([each for each in of_one_event if each.name])
    people.bulk_create(made)
    for statement in connection.ops.sequence_reset_sql(no_style(), [events.model, people.model]):
        schema_editor.execute(statement)
    # PostgreSQL alters no table that has a deferred check pending.
    connection.check_constraints()


def inherit(model: str, parent: str, dropped: Iterable[str]) -> list[Operation]:
    """Makes a model the subclass of `parent`, whose rows have the same ids."""
    link = f"{parent.partition('.')[2]}_ptr"
    field = models.OneToOneField(
        parent,
        models.CASCADE,
        auto_created=True,
        parent_link=True,
        primary_key=True,
        serialize=False,
    )
    return [
        *(migrations.RemoveField(model, name) for name in dropped),
        # Renamed in a step of its own, SQLite carries the column's name into all foreign keys.
        migrations.AlterField(
            model, "id", models.BigAutoField(primary_key=True, db_column=f"{link}_id")
        ),
        migrations.RenameField(model, "id", link),
        migrations.AlterField(model, link, field),
        _SetBase(model, parent),
    ]


class _SetBase(migrations.SeparateDatabaseAndState):
    def __init__(self, model: str, parent: str) -> None:
        super().__init__()
        self.model, self.parent = model, parent

    def state_forwards(self, app_label: str, state: Any) -> None:
        state.models[app_label, self.model].bases = (self.parent,)
        state.reload_model(app_label, self.model)


def _renumber(rows: Any, parents: Any) -> None:
    if not parents.exists():
        return
    offset = max(each.aggregate(last=Max("pk"))["last"] or 0 for each in (rows, parents))
    rows.update(id=F("id") + offset)
    for relation in rows.model._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ForeignObjectRel):
            column = relation.field.attname
            relation.related_model.objects.using(rows.db).update(**{column: F(column) + offset})


def _fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _number_namesakes(entrants: list[Any]) -> None:
    """The later one gets a number that makes nobody else's name."""
    asked_for, given = {_fold(each.name) for each in entrants}, {_fold("Deleted player")}
    for entrant in entrants:
        wanted, number = entrant.name, 1
        while _fold(entrant.name) in given or (number > 1 and _fold(entrant.name) in asked_for):
            number += 1
            entrant.name = (
                f"{shorten(wanted, MAX_NAME_LENGTH - len(f' {number}')).rstrip()} {number}"
            )
        given.add(_fold(entrant.name))
