"""A game of another package offers tasks through `task_kinds`."""

from testkit.server import ROOT, post_form
from testkit.spreadsheets import read_xlsx
from tests.assignments.school import RunningClass


def test_its_task_is_offered_done_read_and_exported(start_hall):
    hall = start_hall(env={"GAMEHALL_GAMES": "notes", "PYTHONPATH": str(ROOT / "tests/apps")})
    taught = RunningClass(hall, "Ann", "Bo", "Cy")
    offers = taught.teacher.get(f"{taught.url}new/").text
    assert "Leave 2 notes" in offers and "league" not in offers
    grid, ann = taught.set_work("notes:2"), taught.pupils["Ann"]
    assert "Leave 2 notes" in ann.get("/").text

    for name in ("Ann", "Ann", "Bo"):
        post_form(taught.pupils[name], "/notes/").raise_for_status()
    assert "All done!" in ann.get("/").text
    assert "Note 1\nNote 2" in taught.teacher.get(f"{grid}{ann.player_id}/notes:2/").text
    rows = read_xlsx(taught.teacher.get(f"{grid}grid.xlsx").content)
    assert [row[3] for row in rows[1:]] == ["Done · 2 of 2", "Begun · 1 of 2", "Not begun"]
