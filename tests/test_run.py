"""The script `run`, in a checkout of its own, with stand-ins for Python, pip and npm."""

import os
import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from testkit.server import ROOT

# It notes each call, and fails the one that $FAILING matches.
STAND_IN = r"""#!/bin/sh
call="${0##*/} $*"
echo "$call${npm_config_omit:+ without $npm_config_omit}" >>"$CHECKOUT/calls"
case $call in
  ${FAILING:-nothing}) echo "no network" >&2; exit 1 ;;
  *"-m venv"*) rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python" ;;
  *"-e .") mkdir -p static/vendor ;;
  *"-m tools.windows"*) pwd ;;
esac
"""


class Checkout:
    def __init__(self, folder):
        self.root, programs = folder / "a checkout", folder / "bin"
        shutil.copytree(ROOT / "tools", self.root / "tools")
        for name in ("run", "requirements.txt", "pyproject.toml", "package-lock.json"):
            shutil.copy(ROOT / name, self.root)
        programs.mkdir()
        for name in ("python3", "node", "npm", "stockfish", "xgettext", "chromium"):
            (programs / name).write_text(STAND_IN)
            (programs / name).chmod(0o755)
        self.env = {"PATH": f"{programs}:{os.environ['PATH']}", "CHECKOUT": str(self.root)}

    def run(self, *arguments, **variables):
        (self.root / "calls").write_text("")
        command, env = [self.root / "run", *arguments], self.env | variables
        return subprocess.run(
            command, env=env, cwd=self.root.parent, capture_output=True, text=True
        )

    def calls(self, containing):
        """Those of the latest run."""
        calls = (self.root / "calls").read_text().splitlines()
        return [call for call in calls if containing in call]

    @property
    def pinned(self):
        """The libraries that pip was last asked for."""
        lines = (self.root / ".venv/pins.txt").read_text().splitlines()
        return names_in(line for line in lines if line and not line.startswith("#"))


def names_in(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_a_first_start_counts_its_steps_and_a_second_has_none(checkout):
    said = checkout.run("--port", "0").stderr.splitlines()
    assert [line.split()[1] for line in said if line] == ["[1/4]", "[2/4]", "[3/4]", "[4/4]"]
    assert checkout.calls("manage.py serve --port 0")

    assert checkout.run().stderr == ""
    assert checkout.calls("manage.py serve")
    assert not checkout.calls("pip")


def test_serving_installs_all_that_the_hall_needs_and_no_tool_for_tests(checkout):
    checkout.run()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert checkout.pinned >= names_in(project["dependencies"])
    assert not checkout.pinned & {"pytest", "playwright"}
    assert checkout.calls("-e . without dev")


@pytest.mark.parametrize("command", ["test", "check"])
def test_the_tools_are_added_once_to_an_environment_that_has_served(checkout, command):
    checkout.run()
    checkout.run(command)
    assert checkout.pinned >= {"pytest", "playwright"}
    assert checkout.calls("npm ci")
    assert not checkout.calls("without dev") + checkout.calls("-m venv")

    assert checkout.run(command).returncode == 0
    assert not checkout.calls("pip") + checkout.calls("npm")


def test_a_first_test_run_installs_the_tools_with_the_rest(checkout):
    checkout.run("test")
    assert "pytest" in checkout.pinned
    assert checkout.calls("-e .")
    assert not checkout.calls("without dev") + checkout.calls("npm ci")


def test_pip_compiles_the_libraries_only_where_python_may_not(checkout):
    checkout.run()
    assert checkout.calls(" --no-compile ")
    checkout.run("test", PYTHONDONTWRITEBYTECODE="1")
    assert checkout.calls(" --compile ")


@pytest.mark.parametrize("failing", ["*pins.txt", "*-e ."])
def test_an_install_that_fails_says_why_and_is_tried_again(checkout, failing):
    failed = checkout.run(FAILING=failing)
    assert failed.returncode != 0
    assert "no network" in failed.stderr
    assert not checkout.calls("manage.py")

    assert checkout.run().returncode == 0
    assert len(checkout.calls("pip install")) == 2


def test_the_windows_build_runs_from_the_root_of_the_checkout(checkout):
    assert checkout.run("build_windows", "--help").stdout == f"{checkout.root}\n"
    assert checkout.calls("tools.windows") == ["python -m tools.windows --help"]
