"""`python -m testkit.wine ZIP [arguments of pytest]` runs tests/windows on a Windows download.

The tests, Wine and Chromium run in a new network namespace that has only loopback. So the download
has no internet, and a hall that lets other devices in is open to none.
"""

import os
import subprocess
import sys
from pathlib import Path

from testkit.server import ROOT
from testkit.wine.laptop import ISOLATED_VARIABLE, ZIP_VARIABLE

IN_A_NAMESPACE = [
    *("unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])),
    *("sh", "-c", 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"', "sh"),
]


def main(download, *arguments):
    os.environ[ZIP_VARIABLE] = str(Path(download).resolve(strict=True))
    command = [sys.executable, "-m", "pytest", "tests/windows", *arguments]
    if subprocess.call([*IN_A_NAMESPACE, "true"]) == 0:
        os.environ[ISOLATED_VARIABLE] = "1"
        command = [*IN_A_NAMESPACE, *command]
    else:
        print("This machine allows no network namespace, so no hall will let other devices in.")
    return subprocess.call(command, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
