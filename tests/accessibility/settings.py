"""Settings for a server whose pages say which template they come from."""

from gamehall.settings import *  # noqa: F403
from gamehall.settings import MIDDLEWARE, TEMPLATES

TEMPLATES = [TEMPLATES[0] | {"BACKEND": "tests.accessibility.naming.Templates", "NAME": "django"}]
MIDDLEWARE = ["tests.accessibility.naming.show_any_template", *MIDDLEWARE]
