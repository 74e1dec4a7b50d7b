"""Makes dist/Gamehall-VERSION-windows.zip."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools.windows.environment import ENVIRONMENT, prepared_python
from tools.windows.places import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run build_windows", description=__doc__)
    parser.add_argument("--wheel", type=Path, help="A wheel of this checkout, if one is built.")
    parser.add_argument("--out-dir", type=Path, default=ROOT / "dist")
    options = parser.parse_args()
    if not shutil.which("npm"):
        sys.exit("The Windows build needs Node.js 18 or later, with npm.")
    if Path(sys.prefix) != ENVIRONMENT:
        sys.exit(subprocess.call([prepared_python(), "-m", "tools.windows", *sys.argv[1:]]))

    # Only the build's own environment has the libraries that this module imports.
    from tools.windows.build import build

    build(options.wheel, options.out_dir)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The Windows build stopped, since this failed: {' '.join(map(str, error.cmd))}")
