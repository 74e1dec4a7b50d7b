"""No text that was typed in the editor is lost, in a members-only hall and a real browser."""

import json
from itertools import count

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from playwright.sync_api import expect

from gamehall.workshop.sources import MAX_SOURCE_BYTES
from gamehall.workshop.versions import MAX_KEPT_VERSIONS
from testkit.browser import OUTAGE, PHONE, serious_barriers, type_login
from testkit.layout import scrolls_sideways
from testkit.waiting import wait_until
from tests.workshop.pages import agree, press, write

PASSWORD = "a test's own password"
NEW_ACCOUNT = """insert into auth_user (username, password, email, first_name, last_name,
    date_joined, is_active, is_staff, is_superuser)
    values (?, ?, '', '', '', current_timestamp, true, false, false)"""
PLAYER = "(select id from gamehall_player where name = ?)"
# Python never arrives, which spares each tab the seconds that it takes to start.
WITHOUT_PYTHON = """{
  const realFetch = fetch;
  fetch = (url, ...rest) =>
    /pyodide|[.]zip/.test(url) ? new Promise(() => {}) : realFetch(url, ...rest);
}"""
ONLY_HERE = "Kept only on this computer."
_numbers = count()


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall("--members-only")


@pytest.fixture
def network(hall, network_to):
    return network_to(hall)


class Pupil:
    """A new account, at the computer whose first tab is `home`."""

    def __init__(self, hall, network, home):
        self.hall, self.url, self.home = hall, network.lan_url, home
        self.name = f"pupil{next(_numbers)}"
        hall.sql(NEW_ACCOUNT, self.name, PBKDF2PasswordHasher().encode(PASSWORD, "s", iterations=1))
        [(user_id,)] = hall.sql("select id from auth_user where username = ?", self.name)
        hall.add_player(self.name, user_id)

    def log_in(self):
        self.home.goto(f"{self.url}/accounts/login/")
        type_login(self.home, self.name, PASSWORD)
        expect(self.home.get_by_role("link", name=self.name)).to_be_visible()
        self.home.goto("about:blank")
        return self

    def open_editor(self):
        tab = self.home.context.new_page()
        tab.goto(f"{self.url}/workshop/dogs/")
        expect(tab.locator("#run")).to_be_enabled()
        return tab

    def texts_in(self, table):
        query = f"select source from workshop_{table} where player_id = {PLAYER}"
        return sorted(source for (source,) in self.hall.sql(query, self.name))

    def all_texts(self):
        return {*self.texts_in("draft"), *self.texts_in("version")}


@pytest.fixture
def new_computer(open_page):
    def make(**options):
        home = open_page(allow=f"{OUTAGE}|status of 40[013]", **options)
        home.context.add_init_script(WITHOUT_PYTHON)
        return home

    return make


@pytest.fixture
def ann(hall, network, new_computer):
    return Pupil(hall, network, new_computer()).log_in()


def label(tab):
    return expect(tab.locator("#saved"))


def code(tab):
    return expect(tab.get_by_label("Your code"))


def save(tab, source):
    write(tab, source)
    label(tab).to_have_text("Saved")


def close_offline(tab):
    """Its beacon would leave some time after the tab is gone, when the network may be back."""
    label(tab).to_have_text(ONLY_HERE)
    tab.evaluate("void (navigator.sendBeacon = () => false)")
    tab.close()


def stop_timers(tab):
    """The pause between a keystroke and its saving then never ends."""
    tab.evaluate("void (setTimeout = () => 0)")


def storage_of(tab):
    return tab.evaluate("JSON.stringify({ ...localStorage })")


def test_a_line_that_is_typed_just_before_logging_out(ann):
    tab = ann.open_editor()
    stop_timers(tab)
    write(tab, "# the last line")
    tab.get_by_role("link", name=ann.name).dispatch_event("click")
    press(tab, "Log out")
    expect(tab.get_by_role("heading", name="Log in")).to_be_visible()
    wait_until(lambda: storage_of(tab) == "{}")
    tab.close()
    code(ann.log_in().open_editor()).to_have_text("# the last line")


def test_a_line_that_is_typed_just_before_leaving_the_hall(ann):
    tab = ann.open_editor()
    stop_timers(tab)
    write(tab, "# the last line")
    tab.goto("about:blank")
    wait_until(lambda: ann.texts_in("draft") == ["# the last line"])


def test_two_tabs_in_turn_and_a_reload(ann):
    first, second = ann.open_editor(), ann.open_editor()
    save(first, "# A")
    write(second, "# B")
    label(second).to_have_text("Changed in another tab")
    save(first, "# A again")
    second.reload()
    code(second).to_have_text("# A again")
    expect(second.locator("#conflict pre")).to_have_text("# B")

    press(second, "Take the other")
    code(second).to_have_text("# B")
    label(second).to_have_text("Saved")
    assert (ann.texts_in("draft"), ann.texts_in("version")) == (["# B"], ["# A again"])
    second.reload()
    code(second).to_have_text("# B")
    expect(second.locator("#conflict")).to_be_hidden()


def test_two_tabs_that_are_closed_offline(ann, network):
    tabs = {"# much\n" * 20: ann.open_editor(), "#": ann.open_editor()}
    with network.down():
        for source, tab in tabs.items():
            write(tab, source)
            close_offline(tab)
    tab = ann.open_editor()
    expect(tab.locator("#conflict")).to_be_visible()
    press(tab, "Keep this one")
    label(tab).to_have_text("Saved")
    assert ann.all_texts() == set(tabs)


def test_both_such_tabs_are_offered_at_once_after_another_pupil_has_been_there(ann, network):
    tabs = {"# one": ann.open_editor(), "# two": ann.open_editor()}
    with network.down():
        for source, tab in tabs.items():
            write(tab, source)
            close_offline(tab)
    ann.home.context.clear_cookies()
    ann.home.goto(ann.url)
    wait_until(lambda: storage_of(ann.home) == "{}")

    tab = ann.log_in().open_editor()
    label(tab).to_have_text("Saved")
    (draft,) = ann.texts_in("draft")
    (other,) = set(tabs) - {draft}
    expect(tab.locator("#conflict pre")).to_have_text(other)
    press(tab, "Versions")
    tab.locator("#version-list summary").first.click()
    expect(tab.locator("#version-list pre").first).to_have_text(other)


def test_keep_this_one_tells_the_other_tab_and_keeps_its_code(hall, network, new_computer):
    ann = Pupil(hall, network, new_computer(device=PHONE)).log_in()
    first, second = ann.open_editor(), ann.open_editor()
    save(first, "# A")
    write(second, "# B")
    press(second, "Keep this one")
    label(second).to_have_text("Saved")
    label(first).to_have_text("Changed in another tab")
    assert (scrolls_sideways(first), serious_barriers(first)) == (False, [])
    assert (ann.texts_in("draft"), ann.texts_in("version")) == (["# B"], ["# A"])


def test_the_next_pupil_neither_wipes_nor_sees_what_was_typed_offline(ann, hall, network):
    tab = ann.open_editor()
    save(tab, "# Ann's start")
    with network.down():
        write(tab, "# Ann's secret")
        close_offline(tab)
    ann.home.context.clear_cookies()

    otto = Pupil(hall, network, ann.home).log_in()
    tab = otto.open_editor()
    assert "Ann's" not in tab.content() + storage_of(tab)
    assert otto.all_texts() == set()
    tab.close()
    ann.home.context.clear_cookies()

    tab = ann.log_in().open_editor()
    code(tab).to_have_text("# Ann's secret")
    label(tab).to_have_text("Saved")
    assert (ann.texts_in("draft"), ann.texts_in("version")) == (
        ["# Ann's secret"],
        ["# Ann's start"],
    )


def test_what_a_deleted_pupil_left_in_the_browser_is_cleared(ann, hall, network):
    tab = ann.open_editor()
    with network.down():
        write(tab, "# Ann's secret")
        close_offline(tab)
    hall.sql("delete from gamehall_player where name = ?", ann.name)
    ann.home.context.clear_cookies()
    ann.home.goto(ann.url)
    wait_until(lambda: storage_of(ann.home) == "{}")


def test_an_editor_whose_login_has_ended(ann, hall):
    tab = ann.open_editor()
    hall.sql("delete from gamehall_loginsession")
    for source in ("# after the break", "# after the break, and more"):
        write(tab, source)
        label(tab).to_have_text("Saved under Versions. Reload the page to go on.")
    assert ann.all_texts() == {"# after the break, and more"}


def test_an_editor_learns_of_another_computer_when_it_is_looked_at(ann, new_computer):
    tab = ann.open_editor()
    save(tab, "# at school")
    ann.home = new_computer()
    save(ann.log_in().open_editor(), "# at home")
    tab.evaluate("dispatchEvent(new Event('focus'))")
    label(tab).to_have_text("Changed in another tab")


def test_a_version_or_a_file_does_not_push_the_code_out(ann):
    tab, too_big = ann.open_editor(), "# " + "x" * MAX_SOURCE_BYTES
    write(tab, too_big)
    expect(tab.locator("#page-message")).to_have_text("A bot can be 64 KB at most.")
    press(tab, "Versions")
    tab.locator("#upload").set_input_files(
        {"name": "bot.py", "mimeType": "text/plain", "buffer": b"# from a file"}
    )
    code(tab).to_have_text("# from a file")
    press(tab, "Versions")
    tab.locator("#version-list li", has_text="Starter code").get_by_role("button").click()
    code(tab).to_contain_text("def turn")
    label(tab).to_have_text("Saved")
    assert ann.texts_in("version") == ["# from a file", too_big]
    expect(tab.locator("#version-list li", has_text="My own bot, kept on")).to_have_count(2)


def test_code_waits_in_the_browser_until_the_versions_have_room(ann, hall):
    hall.sql(
        f"""with recursive numbers(n) as (select 1 union select n + 1 from numbers where n < ?)
        insert into workshop_version (player_id, game, name, lesson, source, tab, edit, created)
        select {PLAYER}, 'dogs', '', '', n, '', 0, current_timestamp from numbers""",
        MAX_KEPT_VERSIONS,
        ann.name,
    )
    tab = ann.open_editor()
    save(tab, "# one too many")
    press(tab, "Versions")
    tab.get_by_role("button", name="Open", exact=True).first.click()
    label(tab).to_have_text(f"{ONLY_HERE} You can keep 200 versions. Delete one first.")
    press(tab, "Versions")
    tab.get_by_role("button", name="Delete").last.click()
    agree(tab)
    label(tab).to_have_text("Saved")
    assert "# one too many" in ann.texts_in("version")


def test_a_full_storage_is_admitted_and_stops_no_saving(ann, network):
    tab = ann.open_editor()
    tab.evaluate("""() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
      }
    }""")
    with network.down():
        write(tab, "# no room")
        label(tab).to_have_text("Not saved.")
    label(tab).to_have_text("Saved")
    assert ann.all_texts() == {"# no room"}


def test_the_text_that_release_1_1_0_left_in_the_browser(ann):
    tab = ann.open_editor()
    save(tab, "# saved")
    copy = json.dumps({"source": "# not yet saved", "basedOn": ["# saved"]})
    tab.evaluate("(copy) => localStorage.setItem('workshop.dogs_bot.py', copy)", copy)
    tab.reload()
    code(tab).to_have_text("# not yet saved")
    label(tab).to_have_text("Saved")
    assert ann.all_texts() == {"# saved", "# not yet saved"}
