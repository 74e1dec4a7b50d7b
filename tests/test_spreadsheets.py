"""A name stays text in every spreadsheet."""

import csv
import io
from datetime import UTC, datetime

import pytest
from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from gamehall.web.spreadsheets import spreadsheet_download
from testkit.spreadsheets import read_xlsx

TEXTS = st.text(';,"=+-@ \t\r\na1', max_size=6)


@given(st.lists(st.lists(TEXTS, min_size=1, max_size=3), max_size=3))
@example([["Ann", "a;=1+1;"], ['a;"=1+1', "a;", "=1"], ["Bo", "a\n@b"]])
def test_no_cell_of_a_csv_is_a_formula_with_either_separator(rows):
    text = spreadsheet_download("t", "csv", rows).content.decode("utf-8-sig")
    for separator in ",;":
        cells = [c for row in csv.reader(io.StringIO(text, ""), delimiter=separator) for c in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_a_csv_leaves_harmless_text_and_numbers_alone():
    download = spreadsheet_download("t", "csv", [["Ann-Marie; Bo", "a=b", -2.5]])
    assert download.content.decode("utf-8-sig") == '"Ann-Marie; Bo","a=b",-2.5\r\n'


def test_a_workbook_has_text_as_text_and_numbers_and_dates_as_such():
    texts = ["a;=1+1;", "=1+1", "#N/A", "007", "1-0", "김 하늘"]
    rows = [texts, [3, -2.5, "", None, datetime(2026, 3, 1, 23, tzinfo=UTC), "a\x07\uffffb"]]
    with timezone.override("Asia/Seoul"):
        download = spreadsheet_download("7b", "xlsx", rows)
    assert download["Content-Disposition"] == 'attachment; filename="7b.xlsx"'
    assert read_xlsx(download.content) == [
        texts,
        [3, -2.5, None, None, datetime(2026, 3, 2, 8), "a\ufffd\ufffdb"],
    ]


@pytest.mark.parametrize("model", ["player", "result"])
def test_the_admin_exports_a_workbook(admin_client, guest, score, model):
    row = {"player": guest, "result": score(guest, 7)}[model]
    order = {"action": "export_xlsx", "_selected_action": row.pk}
    headings, values = read_xlsx(admin_client.post(f"/admin/gamehall/{model}/", order).content)
    assert "Anna" in values
    assert isinstance(values[headings.index("created")], datetime)
