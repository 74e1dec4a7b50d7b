"""The build hook: bundles the pages' files with their libraries, and puts them into a wheel."""

import os
import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Gamehall needs Node.js 18 or later, with npm.")
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=self.root, check=True)
        environment = os.environ | {"PYTHON": sys.executable}
        for script in ("vendor", "bundle"):
            subprocess.run([npm, "run", script], cwd=self.root, env=environment, check=True)
        # An editable install reads these two folders where they are.
        if version != "editable":
            for folder in ("templates", "static"):
                build_data["force_include"][folder] = f"gamehall/assets/{folder}"
