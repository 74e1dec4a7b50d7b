from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connections

from gamehall.data_dir import lock_data_dir
from gamehall.games import games
from gamehall.server.addresses import lan_urls, listen, url_of
from gamehall.server.runtime import runtime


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
        with lock_data_dir(settings.DATA_DIR), listen(options["host"], options["port"]) as listener:
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            connections.close_all()
            host, port = runtime.bound_to = listener.getsockname()[:2]

            def announce() -> None:
                self.stdout.write(f"Server started at {url_of(host, port)}/")
                for url in lan_urls(host, port):
                    self.stdout.write(f"On your network: {url}/")
                self.stdout.flush()

            server = import_module(f"gamehall.server.on_{options['server']}")
            server.serve(import_module("gamehall.asgi").application, listener, announce)
