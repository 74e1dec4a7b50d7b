"""The leaderboards' choice between everyone and a class, in a browser."""

from testkit.browser import PHONE, open_with_cookies
from testkit.layout import scrolls_sideways
from tests.focus.lessons import Lesson


def test_it_is_as_high_as_the_choice_of_a_period(hall, open_page):
    url = f"{hall.lan_url}/leaderboards/"
    page = open_with_cookies(open_page, Lesson(hall).pupil(), url, device=PHONE)
    period, whose = (each.bounding_box() for each in page.locator(".periods").all())
    assert whose["height"] == period["height"] and not scrolls_sideways(page)
