"""The hall's settings for tests in this process, in a folder that goes when they end."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="gamehall-")
os.environ["GAMEHALL_DATA_DIR"] = _folder.name
# The servers and browsers that tests start inherit it, so no test sees this machine's zone.
os.environ["TZ"] = "UTC"

from gamehall.settings import *  # noqa: E402, F403
from gamehall.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since threads that share a database in memory lock each other out.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
MIDDLEWARE = ["tests.races.writing_gets.middleware", *MIDDLEWARE]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
