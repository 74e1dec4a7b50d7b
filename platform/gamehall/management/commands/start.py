import socket
import time
import webbrowser
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, CommandParser
from django.utils import translation
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from gamehall.config.computer import change_computer_settings, read_computer_settings
from gamehall.config.logs import log_to_file
from gamehall.management.commands import serve
from gamehall.operations.address_file import published_address
from gamehall.operations.migrating import prepare_database
from gamehall.operations.stored_settings import apply_stored_settings
from gamehall.server.keeping_awake import keep_awake_while_in_use
from gamehall.server.restarting import port_before_restart
from gamehall.server.runtime import runtime
from gamehall.server.storage import storage
from gamehall.web.addresses import is_port_free

PORTS_TO_TRY = 200
"""Hyper-V reserves ports a hundred at a time."""
OTHER_START_S = 60
"""How long to wait for a hall that has the data folder, and is still starting or stopping."""


class Command(serve.Command):
    help = "`serve` for a desktop: it opens the browser, finds a free port and logs to a file."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(port=read_computer_settings(settings.DATA_DIR).port)

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.REDIS_URL:
            raise CommandError("A cluster's nodes are started with `serve`.")
        if url := _hall_that_is_running():
            prepare_database()
            apply_stored_settings()
            self._say(gettext_lazy("The hall is running already, in another window."))
            return self._open(url + (self.first_link() or "/"))
        self.stdout.write("Starting Gamehall…")
        self.stdout.flush()
        log_to_file(settings.LOGGING, settings.DATA_DIR)
        runtime.background.append(keep_awake_while_in_use)
        return super().handle(*args, **options)

    def listen(self, host: str, port: int) -> socket.socket:
        ports = range(port, min(port + PORTS_TO_TRY, 2**16)) if port > 0 else ()
        listener = super().listen(host, next(filter(is_port_free, ports), port))
        change_computer_settings(settings.DATA_DIR, port=listener.getsockname()[1])
        return listener

    def report(self) -> None:
        """Whoever starts the hall this way reads its problems on /hall/manage/."""

    def announce(self, url: str, link: str) -> None:
        super().announce(url, "")
        self._say(gettext_lazy("Keep this window open. Closing it stops the hall."))
        # After a restore, the page that ordered it is waiting in the browser.
        if link or port_before_restart() is None:
            self._open(url + (link or "/"))

    def _say(self, sentence: StrOrPromise, **values: str) -> None:
        """In the hall's language, since a teacher reads this window."""
        with translation.override(settings.DEFAULT_LANGUAGE):
            self.stdout.write(str(sentence) % values)
        self.stdout.flush()

    def _open(self, url: str) -> None:
        self._say(gettext_lazy("If no browser opens, go to %(url)s"), url=url)
        # Some browsers' commands return only when their window is closed.
        Thread(target=webbrowser.open, args=[url], daemon=runtime.running).start()


def _hall_that_is_running() -> str:
    """Its address. With none, this process now has the data folder."""
    give_up_s = time.monotonic() + OTHER_START_S
    while True:
        try:
            storage.lock()
            return ""
        except ImproperlyConfigured:
            if url := published_address():
                return url
            if time.monotonic() > give_up_s:
                raise
        time.sleep(0.1)
