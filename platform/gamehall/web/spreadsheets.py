"""Downloads: CSV that is safe to open in a spreadsheet, and JSON."""

import csv
from collections.abc import Iterable, Sequence

from django.http import HttpResponse, JsonResponse
from django.utils.http import content_disposition_header

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_text(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell


def csv_download(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    # Excel reads UTF-8 only after a byte order mark. Quotes keep a `;` from starting a new cell.
    response.write("\ufeff")
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) for cell in row] for row in rows)
    return response


def json_download(filename: str, data: dict[str, object]) -> JsonResponse:
    return JsonResponse(
        data,
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, filename) or ""},
    )
