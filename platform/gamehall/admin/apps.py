from django.apps import apps as registry
from django.contrib.admin import apps, site

from gamehall.games.visibility import visibility


class HallAdminConfig(apps.AdminConfig):
    default_site = "gamehall.admin.site.HallAdminSite"

    def ready(self) -> None:
        super().ready()
        from gamehall.admin import access, events, people, players, records  # noqa: F401

        for model in registry.get_models():
            if not visibility.is_started(model._meta.app_config) and site.is_registered(model):
                site.unregister(model)
