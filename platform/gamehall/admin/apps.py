from django.contrib.admin import apps


class HallAdminConfig(apps.AdminConfig):
    default_site = "gamehall.admin.site.HallAdminSite"

    def ready(self) -> None:
        super().ready()
        from gamehall.admin import (  # noqa: F401
            access,
            accounts,
            classes,
            leagues,
            log_entries,
            nights,
            players,
            results,
            sessions,
        )
