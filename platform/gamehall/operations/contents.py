"""What a database holds: nothing yet, a hall that this release can use, or something else."""

from dataclasses import dataclass

from django.apps import apps
from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from gamehall.identity.models import Player

FIRST_MIGRATION = ("gamehall", "0001_initial")
MIGRATIONS_TABLE = "django_migrations"


class ForeignData(CommandError):
    pass


class NewerData(CommandError):
    pass


@dataclass(frozen=True)
class Contents:
    is_hall: bool
    is_up_to_date: bool


def check_contents(database: BaseDatabaseWrapper) -> Contents:
    """Writes nothing. Raises `ForeignData` for someone else's, and `NewerData`."""
    called = f"The database {database.settings_dict['NAME']}"
    executor = MigrationExecutor(database)
    loader = executor.loader
    squashed = {name for migration in loader.replacements.values() for name in migration.replaces}
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations) - squashed
    is_hall = FIRST_MIGRATION in loader.applied_migrations
    if not is_hall and (unknown or not _is_blank(database)):
        raise ForeignData(
            f"{called} holds data that is not Gamehall's, and was left as it is. "
            "Check DATABASE_URL and --data-dir."
        )
    # A game that was uninstalled leaves its migrations behind.
    if newer := sorted(f"{app}.{name}" for app, name in unknown if app in loader.migrated_apps):
        raise NewerData(
            f"{called} was written by a newer release of Gamehall (it has the migration "
            f"{newer[0]}). Use that release, or restore a backup from before the upgrade."
        )
    return Contents(is_hall, is_up_to_date=not executor.migration_plan(loader.graph.leaf_nodes()))


def table_names(database: BaseDatabaseWrapper) -> set[str]:
    if database.vendor == "sqlite":
        return set(database.introspection.table_names())
    # Django would list only the schemas that are on the search path.
    with database.cursor() as cursor:
        cursor.execute(
            "SELECT oid::regclass::text FROM pg_class WHERE relkind IN ('r', 'p') "
            "AND relpersistence <> 't' "
            "AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')"
        )
        return {name for (name,) in cursor.fetchall()}


def stray_tables(database: BaseDatabaseWrapper) -> list[str]:
    """Those of no installed app that point to players, and so keep them from being deleted."""
    introspection = database.introspection
    unknown = set(introspection.table_names()) - set(introspection.django_table_names())
    with database.cursor() as cursor:
        return [
            table
            for table in sorted(unknown)
            if ("id", Player._meta.db_table) in introspection.get_relations(cursor, table).values()
        ]


def _is_blank(database: BaseDatabaseWrapper) -> bool:
    """A first migration that was cut short has left some of the hall's tables, all empty."""
    tables = table_names(database) - {MIGRATIONS_TABLE}
    if not tables <= {model._meta.db_table for model in apps.get_models(include_auto_created=True)}:
        return False
    with database.cursor() as cursor:
        for table in tables:
            cursor.execute(f"SELECT 1 FROM {database.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                return False
    return True
