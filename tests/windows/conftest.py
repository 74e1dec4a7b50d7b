import os
import shutil

import pytest

from testkit.wine.laptop import ZIP_VARIABLE, WineLaptop

# These tests need a download, which `python -m testkit.wine` names.
collect_ignore_glob = [] if ZIP_VARIABLE in os.environ else ["test_*.py"]


@pytest.fixture(scope="session")
def _wine_laptop(tmp_path_factory):
    with WineLaptop(tmp_path_factory.mktemp("laptop"), os.environ[ZIP_VARIABLE]) as laptop:
        yield laptop


@pytest.fixture
def laptop(_wine_laptop):
    """With the download unpacked, no data folder, and nothing running."""
    yield _wine_laptop
    for window in _wine_laptop.windows:
        print(window.text)
    _wine_laptop.reset()


@pytest.fixture
def used_laptop(laptop, blank_database):
    """Its data folder has a database, which spares a start the migrations."""
    laptop.data_dir.mkdir(parents=True)
    shutil.copy(blank_database, laptop.data_dir)
    return laptop
