"""The build hook: bundles the pages' files, compiles the catalogues, and puts both into a wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import polib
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
        for source in Path(self.root).glob("locale/*/LC_MESSAGES/*.po"):
            polib.pofile(source).save_as_mofile(str(source.with_suffix(".mo")))
        # An editable install reads these folders where they are.
        if version != "editable":
            for folder in ("templates", "static", "locale"):
                build_data["force_include"][folder] = f"gamehall/assets/{folder}"
