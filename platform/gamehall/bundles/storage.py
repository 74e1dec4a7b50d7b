"""What gives `{% static %}` a file's address."""

from django.contrib.staticfiles.storage import StaticFilesStorage


class BundleStorage(StaticFilesStorage):
    pass
