import pytest

from testkit.services import require
from testkit.webdriver import PROGRAMS, missing_for, running_browser


@pytest.fixture(scope="module", params=PROGRAMS)
def other_browser(request, tmp_path_factory):
    require(missing_for(request.param))
    with running_browser(request.param, tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def visitor(other_browser):
    """A new visitor, in Firefox and then in WebKit. Any error of a page fails the test."""
    yield other_browser
    faults = other_browser.take_faults()
    other_browser.forget_visitor()
    other_browser.take_faults()
    assert faults == []
