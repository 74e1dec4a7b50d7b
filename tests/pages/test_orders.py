"""Orders and sockets on a network that fails, and the notice that says so."""

import json

import pytest
from playwright.sync_api import expect

SEND = """() => {
  const order = () => sendOrder("/order", { seen: { revision: 7 }, fields: { move: "e4" } });
  window.answers = Promise.all([order(), order()]).catch(({ code, message }) => [code, message]);
}"""
OPEN_SOCKET = """(path) => {
  window.heard = [];
  window.connection = new ReconnectingSocket({
    path,
    onEnd: ({ code }) => heard.push(code),
    onLiveChange: (isLive) => heard.push(isLive),
  });
}"""


def test_an_order_goes_once_with_its_state_and_again_until_it_is_answered(page_with):
    page, sent, held = page_with("<button>Here</button>"), [], []
    outages = [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
        lambda route: route.fulfill(status=503, json={"code": "unavailable", "detail": "Away."}),
        held.append,
    ]

    def answer(route):
        sent.append((route.request.url.partition("?")[2], route.request.post_data))
        outages.pop(0)(route)

    page.route("**/order?*", answer)
    place = page.get_by_role("button", name="Here").bounding_box()
    page.evaluate(SEND)
    notice = page.locator("#network-notice")
    expect(notice).to_be_visible()
    expect(notice).to_be_in_viewport(ratio=1)
    assert page.get_by_role("button", name="Here").bounding_box() == place
    while not held:
        page.wait_for_event("request")
    expect(notice).to_have_text("Away.")
    held[0].fulfill(json={"revision": 8})
    assert page.evaluate("answers") == [{"revision": 8}] * 2
    assert sent == [("revision=7", "move=e4")] * 4
    expect(notice).to_be_empty()


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (409, {"code": "outdated", "detail": "Too late."}, ["outdated", "Too late."]),
        (503, {"code": "sessionFull", "message": "It is full."}, ["sessionFull", "It is full."]),
        (500, None, ["failed", "That did not work. Reload the page and try again."]),
    ],
)
def test_a_refusal_is_not_tried_again(page_with, status, body, expected):
    page = page_with()
    kind = "application/problem+json" if body else "text/html"
    reply = {"status": status, "content_type": kind, "body": json.dumps(body)}
    page.route("**/order?*", lambda route: route.fulfill(**reply), times=1)
    page.evaluate(SEND)
    assert page.evaluate("answers") == expected


def test_a_request_that_hangs_brings_the_notice(network, page_with):
    page = page_with()
    with network.held():
        page.evaluate("() => { window.answer = fetchAnswer('/hall/playing') }")
        expect(page.locator("#network-notice")).to_have_text("No connection. Trying again…")
    assert page.evaluate("answer") == {"tally": 0}
    expect(page.locator("#network-notice")).to_be_empty()


def test_a_socket_notices_a_stall_and_comes_back_from_a_lost_network(network, page_with):
    page = page_with()
    notice = page.locator("#network-notice")
    page.evaluate(OPEN_SOCKET, "/tally/socket.io/")
    page.evaluate("window.attempts = 0; connection.open({ auth: () => ({ n: attempts++ }) })")
    page.wait_for_function("() => connection.isLive")
    with network.held():
        expect(notice).to_be_visible()
        assert page.evaluate("[connection.isLive, connection.socket.connected]") == [False, True]
    expect(notice).to_be_empty()

    with network.down():
        expect(notice).to_be_visible()
    expect(notice).to_be_empty()
    assert page.evaluate("[connection.isLive, attempts]") == [True, 2]

    page.evaluate("connection.retry(); connection.close()")
    assert notice.inner_text() == ""


def test_a_socket_retries_a_failed_ticket_and_stops_at_a_refusal(page_with):
    page = page_with()
    page.evaluate(OPEN_SOCKET, "/night/socket.io/")
    page.evaluate("""() => {
      const attempts = [() => Promise.reject(new Error("no ticket")), () => ({})];
      connection.open({ query: { room: "NONE" }, auth: () => attempts.shift()() });
    }""")
    page.wait_for_function("() => heard.length")
    assert page.evaluate("heard") == ["notFound"]
    assert page.locator("#network-notice").inner_text() == ""
