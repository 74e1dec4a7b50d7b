from contextlib import nullcontext
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError, connection

from gamehall.config.data_dir import lock_data_dir
from gamehall.games import games
from gamehall.server.runtime import runtime
from gamehall.web.addresses import lan_urls, listen, url_of
from gamehall.web.node import this_node

MIGRATION_LOCK = int.from_bytes(b"gamehall")


def migrate() -> None:
    """Of nodes that start together, one migrates while the others wait."""
    try:
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    except DatabaseError as error:
        name, cause = connection.settings_dict["NAME"], str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database {name}: {cause}") from error
    connection.close()


class Command(BaseCommand):
    help = "Migrate the database, then serve the hall."
    # The checks load the URLs, which depend on the games' flags, so they run after those are read.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the LAN in.")
        parser.add_argument("--port", type=int, default=8080, help="0 takes any free port.")
        parser.add_argument("--data-dir", help="The folder of the database and the secret key.")
        parser.add_argument(
            "--server",
            choices=["daphne", "uvicorn"],
            default="daphne",
            help="uvicorn holds more players.",
        )
        for game in games():
            game.add_serve_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        runtime.configure(options)
        self.check()
        # The nodes of a cluster keep nothing in the data folder, and may share a machine.
        folder_lock = nullcontext() if settings.REDIS_URL else lock_data_dir(settings.DATA_DIR)
        with folder_lock, listen(options["host"], options["port"]) as listener:
            migrate()
            host, port = this_node.bound_to = listener.getsockname()[:2]

            def announce() -> None:
                self.stdout.write(f"Server started at {url_of(host, port)}/")
                for url in lan_urls(host, port):
                    self.stdout.write(f"On your network: {url}/")
                self.stdout.flush()

            server = import_module(f"gamehall.server.on_{options['server']}")
            server.serve(import_module("gamehall.asgi").application, listener, announce)
