"""Settings for a server whose requests a test can pause."""

from gamehall.settings import *  # noqa: F403
from gamehall.settings import MIDDLEWARE, PASSWORD_HASHERS

MIDDLEWARE = ["tests.races.pausing.middleware", *MIDDLEWARE]
# The scripts make hundreds of accounts.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", *PASSWORD_HASHERS]
