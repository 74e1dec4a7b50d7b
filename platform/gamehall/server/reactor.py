"""Installs Twisted's reactor on the hall's event loop. Import it before Daphne installs its own."""

from twisted.internet import asyncioreactor

from gamehall.server.event_loop import new_event_loop

loop = new_event_loop()
asyncioreactor.install(loop)  # type: ignore[no-untyped-call]
