"""Works `/hall/manage/` over HTTP, as its page does."""

import html
import re
from secrets import token_hex

import httpx

from testkit.server import csrf_token, post_form
from testkit.waiting import wait_until

PIECE_BYTES = 2 * 1024 * 1024


def settings_on(page):
    """What the form sends if nothing is touched."""
    form = re.search(r'<form[^>]* id="settings".*?</form>', page, re.DOTALL)[0]
    fields = {}
    for tag in re.findall(r"<input [^>]*>", form):
        if " disabled" not in tag and ("hidden" in tag or " checked" in tag):
            value = re.search(r' value="(.*?)"', tag)
            fields.setdefault(re.search(r' name="(.*?)"', tag)[1], []).append(
                value[1] if value else "on"
            )
    selected = re.findall(r'<select name="(\w+)".*?value="([^"]*)" selected', form, re.DOTALL)
    return fields | dict(selected)


def save_settings(manager, page=None, **changes):
    """Returns what the page then says. False unticks a box."""
    fields = settings_on(page or manager.get("/hall/manage/").text) | changes
    ticked = {name: value for name, value in fields.items() if value is not False}
    return said_after(manager, post_form(manager, "/hall/manage/settings", ticked))


def said_after(manager, answer):
    assert answer.is_redirect, answer.text
    page = manager.get(answer.headers["Location"]).text
    return html.unescape(" ".join(re.findall(r'role="status">(.*?)</p>', page)))


def back_up(manager):
    """Returns the file's name."""
    assert "backed up" in said_after(manager, post_form(manager, "/hall/manage/backups"))
    return re.search(r"backups/([\w-]+manual\.zip)", manager.get("/hall/manage/").text)[1]


def send_piece(manager, piece, **query):
    headers = {"X-CSRFToken": csrf_token(manager)}
    return manager.post("/hall/manage/upload", params=query, content=piece, headers=headers)


def upload(manager, content):
    """Returns the path of the page that asks whether to restore it."""
    name = f"upload-{token_hex(16)}"
    for offset in range(0, len(content) or 1, PIECE_BYTES):
        piece = content[offset : offset + PIECE_BYTES]
        send_piece(manager, piece, name=name, size=len(content), offset=offset).raise_for_status()
    return f"/hall/manage/restore/?backup={name}"


def restore(hall, manager, path):
    """Returns whether it has worked, once the hall is back."""

    def progress():
        try:
            answer = hall.client().get("/hall/manage/restoring").raise_for_status().json()
        except httpx.HTTPError:
            return None
        return None if answer["waiting"] else answer

    post_form(manager, path).raise_for_status()
    return not wait_until(progress)["failed"]
