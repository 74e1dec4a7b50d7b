"""The ASGI entry: `daphne gamehall.asgi:application`."""

import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application


def build_application() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamehall.settings")
    django: Any = get_asgi_application()

    # These import models, which need Django to be set up.
    from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

    from gamehall.server.routing import Router
    from gamehall.server.runtime import runtime

    runtime.configure()
    router: Any = Router(django)
    if settings.TRUSTED_PROXIES:
        return ProxyHeadersMiddleware(router, settings.TRUSTED_PROXIES)
    return router


application = build_application()
