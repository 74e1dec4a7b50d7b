import subprocess

import pytest

from testkit.server import ROOT

SUITES = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("*/tests/*.test.js"))


@pytest.mark.parametrize("suite", SUITES)
def test_node_suite_passes(suite):
    run = subprocess.run(["node", "--test", suite], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
