"""A Wine prefix as a teacher's laptop, and the programs that run on it."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import psutil

from testkit.server import Address
from testkit.waiting import PATIENCE_S, is_gone, wait_until
from tools.windows.compiler import compile_c

ZIP_VARIABLE = "GAMEHALL_WINDOWS_ZIP"
ISOLATED_VARIABLE = "GAMEHALL_WINDOWS_ISOLATED"
HERE = Path(__file__).parent
USER = "김 선생"
"""Wine's code page is the Western one, which cannot hold this name."""

_REGISTRY = r"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine\Drivers]
"Graphics"="null"

[HKEY_CURRENT_USER\Software\Wine\WineBrowser]
"Browsers"="{browser}"
"""


def _on_one_core(*command):
    """To open a file, a program asks Wine's server, which answers sooner on the same core."""
    return ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *map(str, command)]


class WineLaptop:
    """Has the download unpacked under Downloads. Its browser only notes the links that it gets."""

    def __init__(self, folder, download):
        self._folder = Path(folder)
        self._prefix, self._links = self._folder / "wine", self._folder / "links"
        self.home = self._prefix / "drive_c" / "users" / USER
        self.unpacked = self.home / "Downloads" / "게임 홀 (1) & co" / Path(download).stem
        self.data_dir = self.home / "AppData" / "Local" / "gamehall" / "gamehall"
        self._env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self._folder),
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Python's _wmi crashes Wine 8. The others would wait for a click, or make menus.
            "WINEDLLOVERRIDES": "_wmi.pyd,winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
        }
        self._download = download
        self.windows = []

    def __enter__(self):
        self._prefix.mkdir()
        # Otherwise Wine would stop and start its services between two programs.
        self._call("wineserver", "--persistent")
        self._call("wine", "wineboot", "--init")
        self._call("wine", "winecfg", "-v", "win10")
        browser, settings = self._folder / "browser", self._folder / "settings.reg"
        browser.write_text(f'#!/bin/sh\necho "$1" >>"{self._links}"\n')
        browser.chmod(0o755)
        settings.write_text(_REGISTRY.format(browser=browser))
        self._call("wine", "regedit", settings)
        stand_in = self._prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        compile_c(stand_in, "-shared", HERE / "bcryptprimitives.c")
        with ZipFile(self._download) as archive:
            archive.extractall(self.unpacked)
        self.reset()
        return self

    def __exit__(self, *_):
        self._power_off()

    def reset(self):
        """Ends this prefix's programs at once, and deletes the hall's data."""
        self._power_off()
        self.windows.clear()
        self._links.write_text("")
        shutil.rmtree(self.data_dir, ignore_errors=True)
        self._call("wineserver", "--persistent")
        self._call("wine", "wineboot")

    @property
    def log(self):
        return (self.data_dir / "gamehall.log").read_text()

    def backups(self, reason):
        return list(self.data_dir.glob(f"backups/*-{reason}.zip"))

    def opened_links(self, count):
        """All that its browser was told to open, once that is so many."""
        wait_until(lambda: len(self._links.read_text().split()) >= count)
        return self._links.read_text().split()

    def start_hall(self, env=None):
        return self.open("Gamehall.exe", "--port", 0, env=env).wait_ready()

    def open(self, program, *arguments, env=None):
        """As a double-click, from another folder. A relative `program` is one of the download."""
        # Under Wine 8, Python cannot start with its output in a file.
        process = subprocess.Popen(
            _on_one_core("wine", self.unpacked / program, *arguments),
            env=self._env | (env or {}),
            cwd=self.home,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pipesize=2**20,
        )
        self.windows.append(Window(process))
        return self.windows[-1]

    def python(self, *arguments):
        """What the download's Python prints."""
        window = self.open("program/python.exe", "-X", "utf8", *arguments)
        assert window.wait_closed() == 0, window.text
        return window.text

    def close_the_window(self):
        self.python(HERE / "console_event.py", "close")

    def press_ctrl_c(self):
        self.python(HERE / "console_event.py", "ctrl-c")

    def log_off(self):
        self._call("wine", "wineboot", "--end-session", "--force", "--kill", "--shutdown")

    def running(self, name):
        """This laptop's processes of a program, such as node.exe."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_ours = process.name() == name and not is_gone(process)
                if is_ours and process.environ().get("WINEPREFIX") == str(self._prefix):
                    found.append(process)
        return found

    def _power_off(self):
        subprocess.run(["wineserver", "--kill"], env=self._env)
        self._call("wineserver", "--wait")

    def _call(self, *command):
        # Wine's services would keep a pipe open for as long as they run.
        with (self._folder / "wine.log").open("a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            subprocess.run(
                _on_one_core(*command), env=self._env, check=True, timeout=PATIENCE_S, **streams
            )


class Window(Address):
    """A program's console. If the program is a hall, `wait_ready` gives this its address."""

    def __init__(self, process):
        self._process, self._printed = process, b""
        os.set_blocking(process.stdout.fileno(), False)

    @property
    def text(self):
        self._printed += self._process.stdout.read() or b""
        return self._printed.decode(errors="replace")

    @property
    def is_open(self):
        return self._process.poll() is None

    def wait_for(self, pattern):
        def found():
            was_open, text = self.is_open, self.text
            match = re.search(pattern, text)
            assert match or (was_open and "Press Enter" not in text), text
            return match

        return wait_until(found)

    def wait_ready(self):
        self.port = int(self.wait_for(r"Server started at http://\S+:(\d+)/")[1])
        return self

    def press_enter(self):
        self._process.stdin.write(b"\r\n")
        self._process.stdin.flush()

    def wait_closed(self):
        """Returns the exit code."""
        with self._process.stdin:
            return self._process.wait(PATIENCE_S)
