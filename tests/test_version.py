import re
import subprocess

from testkit.server import MANAGE, ROOT


def test_the_program_names_the_changelogs_latest_release():
    latest = re.search(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.M)[1]
    assert subprocess.check_output([*MANAGE, "version"], text=True).strip() == latest
