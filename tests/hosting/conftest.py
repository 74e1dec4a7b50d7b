import shutil
from contextlib import ExitStack

import pytest

from testkit.hosting import Laptop


@pytest.fixture
def new_laptop(tmp_path_factory, fork_server, blank_database):
    """`new_laptop("--host", ...)`: started, on a copy of the blank database unless `is_empty`."""
    with ExitStack() as laptops:

        def start(*flags, is_empty=False, **options):
            folder = tmp_path_factory.mktemp("노트북 hall")
            if not is_empty:
                shutil.copy(blank_database, folder)
            laptop = Laptop(folder, *flags, popen=fork_server.popen, **options)
            laptop.launch()
            laptops.callback(laptop.discard)
            return laptop.wait_ready()

        yield start


@pytest.fixture(autouse=True)
def _settings_of_this_process(settings):
    """What a test has stored through a view does not hold for the next."""
    settings.DEFAULT_LANGUAGE, settings.TIME_ZONE = settings.DEFAULT_LANGUAGE, settings.TIME_ZONE
