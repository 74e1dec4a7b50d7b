"""Start-up checks, each with the way to fix it."""

from typing import Any

from django.conf import settings
from django.core import checks


@checks.register()
def check_browser_libraries(**_: Any) -> list[checks.CheckMessage]:
    if (settings.ASSETS_DIR / "static" / "vendor" / "three").is_dir():
        return []
    return [
        checks.Error(
            "The browser libraries are missing from static/vendor/.",
            hint="Run `npm ci && npm run vendor` in the checkout.",
            id="gamehall.E001",
        )
    ]
