"""What keeps a start short. benchmarks/hall_start.py times it."""

import json

import pytest

REPORT = """
import gc, json, sys
import gamehall.asgi, gamehall.urls
print(json.dumps([gc.isenabled(), gc.get_freeze_count(), sorted(sys.modules)]))
"""


@pytest.mark.server
def test_a_start_freezes_what_it_loads_and_leaves_out_the_spreadsheet_library(new_hall):
    report = new_hall().manage("shell", "--no-imports", "--command", REPORT, check=True)
    is_collecting, frozen, modules = json.loads(report.stdout)
    assert is_collecting
    assert frozen > len(modules)
    assert {"gamehall.web.spreadsheets", "gamehall.classes.lists.workbooks"} <= set(modules)
    assert "openpyxl" not in modules
