"""Tables to download, whose text no spreadsheet runs as a formula."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from io import BytesIO
from typing import Any

from django.http import HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone

from gamehall.web.downloads import as_attachment

Rows = Iterable[Sequence[object]]

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MAX_COLUMN_WIDTH = 40

# Where Excel's separator is `;`, it disregards our quotes, so a cell also begins after each `;`.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;\r\n]))(?=[\s"]*[=+\-@＝＋－＠])')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def spreadsheet_paths(route: str, view: Callable[..., Any], name: str) -> list[URLPattern]:
    """`route.xlsx`, which has the `name`, and `route.csv`. The view gets the `extension`."""
    return [
        path(f"{route}.xlsx", view, {"extension": "xlsx"}, name),
        path(f"{route}.csv", view, {"extension": "csv"}),
    ]


def spreadsheet_download(name: str, extension: str, rows: Rows) -> HttpResponse:
    """The first row holds the headings."""
    write = _as_xlsx if extension == "xlsx" else _as_csv
    return write(rows, as_attachment(f"{name}.{extension}"))


def as_text(cell: object) -> object:
    """For CSV: an apostrophe keeps a spreadsheet from running what follows it as a formula."""
    return _BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell


def _as_csv(rows: Rows, headers: dict[str, str]) -> HttpResponse:
    # Excel reads UTF-8 only after a byte order mark.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8", headers=headers)
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) for cell in row] for row in rows)
    return response


def _as_xlsx(rows: Rows, headers: dict[str, str]) -> HttpResponse:
    # openpyxl has nearly 200 modules, which no start should wait for.
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    table, book, file = list(rows), Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet("Gamehall")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*table, strict=False), 1):
        width = min(max(len(str(value)) for value in column) + 2, MAX_COLUMN_WIDTH)
        sheet.column_dimensions[get_column_letter(number)].width = width
    for row in table:
        sheet.append([_xlsx_cell(sheet, value) for value in row])
    book.save(file)
    return HttpResponse(file.getvalue(), content_type=XLSX, headers=headers)


def _xlsx_cell(sheet: Any, value: object) -> object:
    from openpyxl.cell import WriteOnlyCell

    if isinstance(value, datetime):
        return timezone.make_naive(value)
    if isinstance(value, int | float):
        return value
    if value is None or value == "":
        return None
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", str(value)))
    # openpyxl would store text that starts with `=` as a formula, and `#N/A` as an error.
    cell.data_type = "s"
    return cell
