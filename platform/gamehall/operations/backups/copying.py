"""Copies every row from one database to another, of the same kind or not."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model


@contextmanager
def sqlite_file(path: Path) -> Iterator[str]:
    """Open a temporary SQLite file as a further database of this thread. Yields its alias."""
    alias, options = "file", {"init_command": "PRAGMA synchronous=OFF"}
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    filled_in = connections.configure_settings({"default": settings})["default"]
    connections[alias] = DatabaseWrapper(filled_in, alias)
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]


def copy_schema(source: str, target: str) -> Apps:
    """Migrate an empty target as far as the source has been. Returns the models of that state."""
    applied = MigrationLoader(connections[source]).applied_migrations
    executor = MigrationExecutor(connections[target])
    newest = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, is_backwards)
        for migration, is_backwards in executor.migration_plan(newest)
        if (migration.app_label, migration.name) in applied
    ]
    return executor.migrate(newest, plan).apps


def copy_rows(source: str, target: str, apps: Apps) -> None:
    """Make the target's rows those of the source at one moment. Both have the schema of `apps`."""
    models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
    destination = connections[target]
    # Foreign keys are checked at the commit, so the order of the tables doesn't matter.
    with transaction.atomic(source), transaction.atomic(target), destination.cursor() as cursor:
        if connections[source].vendor == "postgresql":
            connections[source].cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        # Migrating makes content types and permissions, under ids that may differ.
        tables = [model._meta.db_table for model in models]
        for statement in destination.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in destination.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """By plain SQL, since saving a model would restamp its `auto_now` fields."""
    destination = connections[target]
    quote = destination.ops.quote_name
    fields = model._meta.local_concrete_fields
    columns = ", ".join(quote(field.column) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    rows = model._base_manager.using(source).values_list(*(f.attname for f in fields)).iterator(100)
    destination.cursor().executemany(
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})",
        (  # type: ignore[arg-type]
            [f.get_db_prep_save(value, destination) for f, value in zip(fields, row, strict=True)]
            for row in rows
        ),
    )
