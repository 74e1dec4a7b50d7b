"""Makes a browser's computer slow, or stops it. Chromium's own throttle does not reach workers."""

import time
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil


def _renderers(page):
    """The processes that run this browser's pages and their workers."""
    session = page.context.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    pids = [each["id"] for each in found if each["type"] == "renderer"]
    assert pids
    return pids


def _hold(pids, seconds):
    def tell_all(order):
        for pid in pids:
            with suppress(psutil.NoSuchProcess):
                order(psutil.Process(pid))

    try:
        tell_all(psutil.Process.suspend)
        time.sleep(seconds)
    finally:
        tell_all(psutil.Process.resume)


def stand_still(page, seconds):
    """As under a closed lid: nothing runs, and the clock goes on."""
    _hold(_renderers(page), seconds)


@contextmanager
def slowed(page, times):
    pids, done, running_s = _renderers(page), Event(), 0.01

    def throttle():
        while not done.wait(running_s):
            _hold(pids, (times - 1) * running_s)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
