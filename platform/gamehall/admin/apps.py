from django.apps import apps as registry
from django.conf import settings
from django.contrib.admin import apps, site


class HallAdminConfig(apps.AdminConfig):
    default_site = "gamehall.admin.site.HallAdminSite"

    def ready(self) -> None:
        super().ready()
        from gamehall.admin import access, events, people, players, records  # noqa: F401

        for model in registry.get_models():
            if model._meta.app_config.name in settings.HIDDEN_APPS and site.is_registered(model):
                site.unregister(model)
