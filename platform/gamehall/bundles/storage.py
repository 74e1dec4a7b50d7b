"""Makes `{% static %}` give a file's bundle. A file without one keeps its plain address."""

from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.core.signals import request_started

from gamehall.bundles.checkout import CheckoutBundles
from gamehall.bundles.manifest import Manifest, read_manifest


def current_manifest() -> Manifest:
    return Manifest() if settings.DEBUG else _manifest_source()()


@cache
def _manifest_source() -> Callable[[], Manifest]:
    if settings.CHECKOUT_DIR is None:
        packaged = read_manifest(settings.ASSETS_DIR / "static")
        return lambda: packaged
    bundles = CheckoutBundles(settings.CHECKOUT_DIR)
    request_started.connect(bundles.expire)
    return bundles.manifest


class BundleStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name and current_manifest().paths.get(name, name))
