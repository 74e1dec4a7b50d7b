"""Reads a downloaded workbook."""

from io import BytesIO

import openpyxl


def read_xlsx(content):
    """Its rows as lists of values. A formula would read as None, since nothing has computed it."""
    sheet = openpyxl.load_workbook(BytesIO(content), data_only=True).active
    return [list(row) for row in sheet.values]


def download_xlsx(page, link_name):
    with page.expect_download() as started:
        page.get_by_role("link", name=link_name, exact=True).click()
    return read_xlsx(started.value.path().read_bytes())
