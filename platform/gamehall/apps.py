from django.apps import AppConfig


class HallConfig(AppConfig):
    name = "gamehall"
    verbose_name = "Hall"

    def ready(self) -> None:
        from gamehall import checks  # noqa: F401
        from gamehall.identity import personal_data  # noqa: F401
