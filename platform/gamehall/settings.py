"""Django's settings. docs/settings.md lists the variables that they read."""

import hashlib
import os
from pathlib import Path

import django_stubs_ext
import platformdirs
from csp.constants import NONCE, NONE, SELF

from gamehall.config.backends import cluster_settings, database_settings
from gamehall.config.data_dir import prepare_data_dir
from gamehall.config.game_apps import OWN_GAMES, hidden_apps, with_extra_apps
from gamehall.config.hosts import canonical_origin, name_pattern
from gamehall.config.languages import find_languages
from gamehall.config.logs import logging_settings
from gamehall.config.time_zones import default_time_zone
from gamehall.env import days, env, folder, networks, positive, seconds, time_zone

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A checkout has templates/ and static/ at its root. A wheel carries them in the package.
CHECKOUT_DIR = PACKAGE_DIR.parents[1] if PACKAGE_DIR.parent.name == "platform" else None
ASSETS_DIR = CHECKOUT_DIR or PACKAGE_DIR / "assets"
DATA_DIR = env("DATA_DIR", cast=folder, default=platformdirs.user_data_path("gamehall")).absolute()

DEBUG = env.bool("DEBUG", default=False)
LANGUAGE_CODE = "en"
DEFAULT_LANGUAGE = env.str("LANGUAGE", default=LANGUAGE_CODE)
LOCALE_PATHS = [DATA_DIR / "locale", ASSETS_DIR / "locale"]
LANGUAGES = find_languages(LOCALE_PATHS, DEFAULT_LANGUAGE)
LOGGING = logging_settings(
    level=env.str("LOG_LEVEL", default="INFO"), as_json=env.bool("LOG_JSON", default=False)
)

_game_apps = with_extra_apps(env.list("GAMES", default=OWN_GAMES))
HIDDEN_APPS = hidden_apps(_game_apps, DATA_DIR)
INSTALLED_APPS = [
    "gamehall",
    "gamehall.classes",
    "gamehall.seating",
    "gamehall.assignments",
    "gamehall.focus",
    "gamehall.events",
    "gamehall.night",
    "gamehall.workshop",
    *_game_apps,
    *HIDDEN_APPS,
    "gamehall.admin.apps.HallAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "gamehall.languages.choice.LanguageMiddleware",
    "gamehall.web.origins.canonical_headers_middleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "gamehall.identity.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "gamehall.access.middleware.AccessMiddleware",
    "gamehall.web.refusals.RefusalMiddleware",
]
ROOT_URLCONF = "gamehall.urls"
ASGI_APPLICATION = "gamehall.asgi.application"
TEST_RUNNER = "gamehall.test_runner.PytestRunner"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "gamehall.pages.context.hall_context",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "gamehall.bundles.storage.BundleStorage"},
}

REQUEST_ARRIVAL_S = env("REQUEST_ARRIVAL_S", cast=seconds, default=20)
REFUSAL_PAUSE_S = env.float("REFUSAL_PAUSE_S", default=0.1)
MAX_VIEWS_AT_ONCE = 256
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024
# A larger body waits on disk while it arrives.
FILE_UPLOAD_MAX_MEMORY_SIZE = 128 * 1024

REDIS_URL, CHANNEL_LAYERS = cluster_settings(os.environ)
ROOM_REGISTRY = (
    "gamehall.cluster.registry.ClusterRegistry" if REDIS_URL else "gamehall.live.registry.Registry"
)
TIME_ZONE = env("TIME_ZONE", cast=time_zone, default=None) or default_time_zone(
    in_cluster=bool(REDIS_URL)
)
LEASE_S = env("LEASE_S", cast=seconds, default=8)
DATABASE_WAIT_S = env("DATABASE_WAIT_S", cast=seconds, default=5)
DATABASES = {"default": database_settings(os.environ, DATA_DIR, DATABASE_WAIT_S)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# The nodes of a cluster keep nothing on their own disks.
BACKUP_DIR = env("BACKUP_DIR", cast=folder, default=None if REDIS_URL else DATA_DIR / "backups")
_stored_key = "" if REDIS_URL else prepare_data_dir(DATA_DIR)
SECRET_KEY = env.str("SECRET_KEY", default="") or _stored_key

# The secret key tells halls apart, and is the same on every node and port, and after a restore.
COOKIE_TAG = hashlib.sha256(b"cookies " + os.fsencode(SECRET_KEY)).hexdigest()[:8]
SESSION_COOKIE_NAME = f"sessionid_{COOKIE_TAG}"
CSRF_COOKIE_NAME = f"csrftoken_{COOKIE_TAG}"
LANGUAGE_COOKIE_NAME = f"language_{COOKIE_TAG}"
MESSAGE_STORAGE = "gamehall.web.cookies.MessageStorage"

SESSION_ENGINE = "gamehall.identity.sessions"
AUTHENTICATION_BACKENDS = ["gamehall.identity.throttling.ThrottledBackend"]
PASSWORD_HASHERS = [
    "gamehall.identity.passwords.Argon2Hasher",
    "gamehall.identity.passwords.PBKDF2Hasher",
]
LOGIN_REDIRECT_URL = "profile"
LOGOUT_REDIRECT_URL = "lobby"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]
KEEP_GUESTS_DAYS = env("KEEP_GUESTS_DAYS", cast=days, default=180)
SESSION_COOKIE_AGE = KEEP_GUESTS_DAYS * 24 * 3600
MEMBERS_ONLY = env.bool("MEMBERS_ONLY", default=False)
MAX_SOCKETS = env("MAX_SOCKETS", cast=positive, default=5000)
MAX_SOCKETS_PER_ADDRESS = env("MAX_SOCKETS_PER_ADDRESS", cast=positive, default=1000)
METRICS_TOKEN = env.str("METRICS_TOKEN", default="")

TRUSTED_PROXIES = env("TRUSTED_PROXIES", cast=networks, default=[])
CSRF_TRUSTED_ORIGINS = [*map(canonical_origin, env.list("TRUSTED_ORIGINS", default=[]))]
HOST_NAMES = [*map(name_pattern, env.list("ALLOWED_HOSTS", default=[]) + CSRF_TRUSTED_ORIGINS)]
# server/host_check.py checks the host against HOST_NAMES, also of what never reaches Django.
ALLOWED_HOSTS = ["*"]
CSRF_FAILURE_VIEW = "gamehall.web.errors.csrf_failure"
HTTPS = env.bool("HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# These checks ask for HSTS on subdomains and for preloading, which would bind others' sites too.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP, browsers log an error about this header on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CSRF_COOKIE_HTTPONLY = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF, NONCE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        # A game night's big screen frames the running stage.
        "frame-ancestors": [SELF],
    }
}
