import pytest

from testkit.browser import OUTAGE, PHONE

EXPOSE_MODULES = """async () => {
  for (const name of ["confirm", "dom", "forms", "i18n", "messages", "orders", "socket", "taps"]) {
    Object.assign(window, await import(`hall/${name}.js`));
  }
}"""


@pytest.fixture(scope="module")
def hall(start_shared_hall, tally_env):
    return start_shared_hall(env=tally_env)


@pytest.fixture
def network(hall, network_to):
    return network_to(hall)


@pytest.fixture
def page_with(network, open_page):
    """`page_with(html)`: a phone on a page of the hall, whose shared scripts are globals."""

    def open_with(html=""):
        page = open_page(network.lan_url, device=PHONE, allow=f"{OUTAGE}|status of [45]")
        page.evaluate(EXPOSE_MODULES)
        page.locator("main").evaluate("(main, html) => { main.innerHTML = html }", html)
        return page

    return open_with
