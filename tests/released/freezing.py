"""What the scripts that freeze a release share.

    cd tests
    PYTHONPATH=CHECKOUT:CHECKOUT/platform CHECKOUT/.venv/bin/python -m released.freeze_COMMIT

CHECKOUT holds that commit, set up by `./run check`. Its own test helpers do the playing.
"""

import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from dogs.tests.client import LOOT_CONFIG
from maze.tests import sockets as maze
from testkit.server import Hall, fetch_ticket
from tests.playing import run_out

from .reading import DOGS_FLAGS

FIXTURES = Path(__file__).resolve().with_name("fixtures")


def freeze(commit, store_everything, read_everything):
    target = FIXTURES / commit
    target.mkdir(exist_ok=True)
    (FIXTURES / "maps.json").write_text(json.dumps(LOOT_CONFIG) + "\n")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "maps.json").write_text(json.dumps(LOOT_CONFIG))
        with Hall(folder, *DOGS_FLAGS) as hall:
            keys = store_everything(hall)
            hall.restart()
            _write_json(target / "answers.json", read_everything(hall, keys))
        _write_json(target / "keys.json", {"stopped": datetime.now(UTC).isoformat(), **keys})
        with ZipFile(target / "data_folder.zip", "w", ZIP_DEFLATED) as archive:
            for file in [*folder.glob("gamehall.sqlite3*"), folder / "secret_key"]:
                archive.write(file, file.name)
        (target / "backup.zip").unlink(missing_ok=True)
        hall.manage("backup", target / "backup.zip", check=True)


def _write_json(file, content):
    lines = [f'"{key}": {json.dumps(part, ensure_ascii=False)}' for key, part in content.items()]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def win_round(hall, room, browser, name):
    """Returns the link to its replay."""
    with maze.room_socket(hall, room, {"ticket": fetch_ticket(browser)}) as socket:
        return run_out(socket, *maze.join(socket, name))["replayUrl"]
