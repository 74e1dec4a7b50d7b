import pytest

from testkit.server import ROOT
from tests.accessibility.tour import Tour


@pytest.fixture
def hall(start_hall):
    settings = "tests.accessibility.settings"
    return start_hall(env={"DJANGO_SETTINGS_MODULE": settings, "PYTHONPATH": str(ROOT)})


@pytest.fixture
def tour(hall, open_page):
    return Tour(hall, open_page)
