from django.apps import AppConfig


class DaphneCommands(AppConfig):
    """Daphne's `runserver`. Its own config would install a reactor in every process."""

    name = "daphne"
