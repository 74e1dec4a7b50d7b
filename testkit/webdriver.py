"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

Both take W3C WebDriver's commands: WebKit over HTTP, and Firefox over Marionette's socket, since
Debian has no geckodriver. They run on a virtual screen, where they have WebGL.
"""

import base64
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from testkit.server import free_port
from testkit.waiting import PATIENCE_S, wait_until

FIREFOX = os.environ.get("GAMEHALL_FIREFOX", "firefox-esr")
PROGRAMS = {"firefox": [FIREFOX, "Xvfb"], "webkit": ["WebKitWebDriver", "Xvfb"]}
ENTER, ARROW_UP, ARROW_LEFT, ARROW_RIGHT = "\ue007", "\ue013", "\ue012", "\ue014"

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_LOGGED_FAULT = re.compile(r"^JavaScript error: http.*|^console\.error: \".*", re.M)
_NOTE_FAULTS = """if (location.host && !window.notesFaults) {
  window.notesFaults = true;
  for (const kind of ["error", "unhandledrejection"]) {
    window.addEventListener(kind, ({ message, reason }) => {
      sessionStorage.faults = `${sessionStorage.faults ?? ""}${message ?? reason}\\n`;
    });
  }
}"""
_TAKE_FAULTS = """location.host ? [sessionStorage.faults, delete sessionStorage.faults][0] : null"""
_PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
    "PerformActions": "actions",
    "TakeScreenshot": "screenshot",
    "DeleteAllCookies": "cookie",
}
_METHODS = {"TakeScreenshot": "GET", "DeleteAllCookies": "DELETE"}
_FIREFOX_PREFERENCES = {
    "devtools.console.stdout.content": True,
    "webgl.force-enabled": True,
    "fission.autostart": False,
    # Optimising all of Pyodide takes longer than a test's one trial.
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processCount": 1,
    # It can find no host by name, and so its own background services reach none.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
}


class DriverError(Exception):
    pass


class Browser:
    """One window. Whatever takes a CSS selector waits until a visible element matches."""

    def __init__(self, send, log_file):
        self._send, self._log_file = send, log_file
        self._log_read = 0

    def goto(self, url):
        # The drivers' own wait for a page now and then misses its end.
        self.evaluate("window.isLeft = true")
        self._send("Navigate", url=url)
        self._retry(
            lambda: self.evaluate("!window.isLeft && document.readyState == 'complete'"), url
        )

    def evaluate(self, expression, *arguments):
        script = f"{_NOTE_FAULTS} return {expression}"
        return self._send("ExecuteScript", script=script, args=arguments)

    def wait_for(self, selector, text=""):
        # A page is shown before its scripts have run, and `goto` can take Firefox's blank page
        # between two sites for the new one.
        script = """document.readyState == "complete" &&
            [...document.querySelectorAll(arguments[0])].find(
            (each) => each.getClientRects().length && each.textContent.includes(arguments[1]))"""
        return self._retry(lambda: self.evaluate(script, selector, text), selector, text)

    def click(self, selector, text=""):
        def attempt():
            # The hall's guard against double taps would swallow the click.
            element = self.wait_for(
                f":is({selector}):not([data-settling], [data-settling] *)", text
            )
            self._send("ElementClick", id=element[_ELEMENT])
            return True

        self._retry(attempt, selector, text)

    def click_at(self, selector):
        """In the element's middle, whatever is drawn over it."""
        move = {"type": "pointerMove", "origin": self.wait_for(selector), "x": 0, "y": 0}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", move, *presses)

    def type(self, selector, text):
        self._send("ElementSendKeys", id=self.wait_for(selector)[_ELEMENT], text=text)

    @contextmanager
    def holding(self, key):
        self._act("key", {"type": "keyDown", "value": key})
        yield
        self._act("key", {"type": "keyUp", "value": key})

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", full=False))

    def forget_visitor(self):
        self._send("DeleteAllCookies")
        self.goto("about:blank")

    def take_faults(self):
        """The pages' errors since the last call.

        WebDriver has no console. Firefox logs every error, but WebKit's are known only from the
        first time that a page is looked at.
        """
        log = self._log_file.read_text(errors="replace")
        unread, self._log_read = log[self._log_read :], len(log)
        return _LOGGED_FAULT.findall(unread) + (self.evaluate(_TAKE_FAULTS) or "").splitlines()

    def _act(self, device, *actions):
        self._send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])

    def _retry(self, attempt, *sought):
        """A command fails while the page is loading, or if its element has just been replaced."""
        errors = []

        def guarded():
            try:
                return attempt()
            except DriverError as error:
                errors.append(error)

        try:
            return wait_until(guarded, every_s=0.2)
        except AssertionError:
            shown = self.evaluate("`${location}\\n${document.body.innerText}`")
            raise TimeoutError(f"No {sought} {errors[-1:]} at {shown}") from None


def missing_for(engine):
    return [program for program in PROGRAMS[engine] if not shutil.which(program)]


@contextmanager
def running_browser(engine, folder):
    """`engine` is a key of `PROGRAMS`. All that the browser writes stays in `folder`."""
    log_file = folder / "browser.log"
    with ExitStack() as stack:
        log = stack.enter_context(log_file.open("a"))
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
        xvfb = stack.enter_context(_process(screen, stdout=subprocess.PIPE, stderr=log, text=True))
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
        env["JSC_useOMGJIT"] = "0"  # WebKit's `wasm_optimizingjit`.
        env["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"

        def launch(*command):
            stack.enter_context(_process(command, env=env, stdout=log, stderr=log))

        start = _start_firefox if engine == "firefox" else _start_webkit
        yield Browser(stack.enter_context(start(launch, folder, free_port())), log_file)


@contextmanager
def _process(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _connect(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE_S)

    return wait_until(attempt)


@contextmanager
def _start_firefox(launch, folder, port):
    preferences = _FIREFOX_PREFERENCES | {"marionette.port": port}
    lines = [f"user_pref({json.dumps(list(pair))[1:-1]});" for pair in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    launch(
        FIREFOX,
        "--marionette",
        "--no-remote",
        "--profile",
        folder,
        "--width",
        "800",
        "--height",
        "700",
    )
    with _connect(port) as connection, connection.makefile("rb") as answers:

        def receive():
            digits = b"".join(iter(lambda: answers.read(1) or b":", b":"))
            return json.loads(answers.read(int(digits)))

        def send(command, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            if error:
                raise DriverError(error["message"])
            return result and result.get("value")

        receive()
        send("NewSession", pageLoadStrategy="none")
        yield send


@contextmanager
def _start_webkit(launch, folder, port):
    launch("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
    _connect(port).close()
    [program] = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    wanted = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
    with httpx.Client(timeout=PATIENCE_S, trust_env=False) as http:

        def call(method, path, body=None):
            answer = http.request(method, f"http://127.0.0.1:{port}/session{path}", json=body)
            if answer.is_error:
                raise DriverError(answer.text)
            return answer.json()["value"]

        def send(command, **parameters):
            path = _PATHS[command].format(**parameters)
            return call(_METHODS.get(command, "POST"), f"/{session}/{path}", parameters)

        session = call("POST", "", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        yield send
