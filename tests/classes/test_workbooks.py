"""An xlsx gives the pupils that its reader sees, and costs little whatever it holds."""

import io
import tracemalloc
import zipfile
from datetime import date

import openpyxl
import pytest

from gamehall.refusal import Refused
from tests.classes.test_lists import read

TWO = [("Ann", "Lee"), ("Zoë", "Müller")]
NAMES = [["Ann Lee"], ["Zoë Müller"]]
LONG = [["Name", "Mark"], *([f"Pupil {number}", 1] for number in range(600))]
SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


def workbook(*sheets, change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


LINK = '<Relationship Id="{0}" Type="http://example.org/{0}" Target="{1}"/>'.format
PARTS = {
    "_rels/.rels": f"<Relationships>{LINK('officeDocument', 'xl/book.xml')}</Relationships>",
    "xl/book.xml": '<workbook xmlns:r="r"><sheets><sheet r:id="worksheet"/></sheets></workbook>',
    "xl/_rels/book.xml.rels": f"<Relationships>{LINK('worksheet', f'/{SHEET}')}"
    f"{LINK('sharedStrings', 'sharedStrings.xml')}{LINK('styles', 'styles.xml')}</Relationships>",
    SHEET: '<worksheet><dimension ref="A1:A2"/><sheetData><row><c t="s"><v>0</v></c></row>'
    '<row r="2"><c r="A2" t="s"><v>1</v></c></row></sheetData></worksheet>',
    STRINGS: "<sst><si><t>Ann Lee</t></si><si><t>Zoë Müller</t></si></sst>",
    "xl/styles.xml": "<styleSheet><cellXfs></cellXfs></styleSheet>",
}


def edited(path, old, new):
    """A workbook of `NAMES` in shared strings, as Excel has them, with one replacement."""
    file = io.BytesIO()
    assert old in PARTS[path].encode()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in PARTS.items():
            archive.writestr(name, xml.encode().replace(old, new, name == path))
    return file.getvalue()


def test_the_first_sheet_with_a_heading_of_names_is_read():
    rows = [[family, given, date(2013, 4, 1)] for given, family in TWO]
    pupils = [["7b"], [], ["Surname", "Forename", "DOB"], *rows]
    assert read(workbook([], [["Exported from the school's office"]], pupils)) == TWO


@pytest.mark.parametrize("first", [NAMES, [["Name"], *NAMES]])
def test_a_long_second_sheet_is_no_reason_to_refuse_the_first(first):
    assert read(workbook(first, LONG)) == TWO


def test_a_short_second_sheet_does_not_stand_in_for_a_long_first():
    with pytest.raises(Refused, match="at most 500"):
        read(workbook(LONG, NAMES))


def test_hidden_rows_and_sheets_hold_no_pupils():
    def hide(book):
        book.worksheets[0].sheet_state, book.active = "hidden", 1
        for number in range(2, len(LONG) + 1):
            book.worksheets[1].row_dimensions[number].hidden = True

    assert read(workbook([["Name"], ["Cy Ho"]], LONG + NAMES, change=hide)) == TWO


ODD = {
    "rich text with its pronunciation": (
        STRINGS,
        b"<t>Ann Lee</t>",
        b"<r><t>Ann </t></r>\n<r><rPr><b/></rPr><t>Lee</t></r><rPh><t>an li</t></rPh>",
    ),
    "an inline string": (SHEET, b't="s"><v>0</v>', b't="inlineStr"><is><t>Ann Lee</t></is>'),
    "a formula": (SHEET, b't="s"><v>0</v>', b't="str"><f>B1</f><v>Ann Lee</v>'),
    "an error": (SHEET, b"</sheetData>", b'<row><c t="e"><v>#N/A</v></c></row></sheetData>'),
    "too small a dimension": (SHEET, b"A1:A2", b"A1"),
    "too large a dimension": (SHEET, b"A1:A2", b"A1:XFD1048576"),
}


@pytest.mark.parametrize("kind", ODD)
def test_cells_read_as_other_programs_write_them(kind):
    assert read(edited(*ODD[kind])) == TWO


@pytest.mark.parametrize(
    ("path", "end", "filler"),
    [
        (SHEET, b"</sheetData>", b"<row/>"),
        (STRINGS, b"</sst>", b"<si/>"),
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>"),
    ],
)
def test_a_million_unused_rows_strings_or_styles_are_not_read(path, end, filler):
    assert read(edited(path, end, filler * 1_000_000 + end)) == TWO


@pytest.mark.parametrize("filler", [b"<c/>", b"    "])
def test_a_row_without_end_is_refused_in_little_memory(filler):
    content = edited(SHEET, b"</row>", filler * 4_700_000 + b"</row>")
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="unpacks to too much"):
            read(content)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


DAMAGED = {
    "cut short": lambda: workbook(NAMES)[:-100],
    "bad XML": lambda: edited(SHEET, b"</row>", b"<"),
    "a missing string": lambda: edited(SHEET, b"<v>1</v>", b"<v>9</v>"),
    "entities": lambda: edited(STRINGS, b"<sst", b'<!DOCTYPE sst [<!ENTITY a "a">]><sst'),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_workbook_gets_a_message(kind):
    with pytest.raises(Refused, match="Save it as xlsx or CSV"):
        read(DAMAGED[kind]())
