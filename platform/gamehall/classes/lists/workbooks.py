"""The cells of an xlsx workbook that a person sees, read as a stream and within a budget.

openpyxl cannot do this job. Its streaming mode does not tell which rows are hidden, and it builds
every cell of a row, every shared string and every style before it gives the first value.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from gamehall.refusal import Refused

MAX_COLUMNS = 100
MAX_CELL_LENGTH = 200
"""More than any name. The rest of a cell is not looked at."""
MAX_TAGS = 300_000
MAX_UNPACKED_BYTES = 12 * 1024 * 1024
"""Both count only what is read, which is seldom more than the first sheet."""
MAX_EMPTY_ROWS = 1000
"""A sheet ends at so many in a row. Formatting leaves up to a million behind."""
CHUNK_BYTES = 128 * 1024
"""More than any tag or cell's text takes."""

Cells = tuple[int, list[str]]
"""A row's number, and its values."""

_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


@dataclass(slots=True)
class _Tag:
    name: str
    attributes: dict[str, str]
    text: str = ""


class Workbook:
    """Raises `Refused` past its budget. A damaged file raises what zipfile or expat do."""

    def __init__(self, content: bytes) -> None:
        self._archive = ZipFile(io.BytesIO(content))
        self._tags_left, self._bytes_left = MAX_TAGS, MAX_UNPACKED_BYTES
        self._path = self._parts_of("")["officeDocument"]
        self._parts = self._parts_of(self._path)
        self._strings: list[str] = []
        self._unread_strings = self._shared_strings()

    def sheets(self) -> Iterator[Iterator[Cells]]:
        for tag in self._tags(self._path):
            if tag.name == "sheet" and tag.attributes.get("state", "visible") == "visible":
                [key] = (value for name, value in tag.attributes.items() if name.endswith(":id"))
                yield self._rows(self._parts[key])

    def _parts_of(self, path: str) -> dict[str, str]:
        """The paths that a part refers to, each by its id and by its type."""
        folder, name = posixpath.split(path)
        parts = {}
        for tag in self._tags(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag.name == "Relationship":
                link = tag.attributes
                target = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
                parts[link["Id"]] = parts[posixpath.basename(link["Type"])] = target
        return parts

    def _rows(self, path: str) -> Iterator[Cells]:
        number = empty = 0
        for row, *tags in self._groups(path, "row"):
            number = int(row.attributes.get("r", number + 1))
            if row.attributes.get("hidden") in ("1", "true") or row.attributes.get("ht") == "0":
                continue
            if any(values := self._values(tags)):
                empty = 0
                yield number, values
            elif (empty := empty + 1) == MAX_EMPTY_ROWS:
                return

    def _values(self, tags: list[_Tag]) -> list[str]:
        # openpyxl has nearly 200 modules, which no start should wait for.
        from openpyxl.utils import column_index_from_string

        values: list[str] = []
        kind = None
        for tag in tags:
            if tag.name == "c":
                letters = tag.attributes.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else len(values) + 1
                if column > MAX_COLUMNS:
                    break
                values += [""] * (column - len(values))
                kind = tag.attributes.get("t")
            elif tag.name in ("v", "t") and kind != "e":
                is_shared = kind == "s" and tag.text.strip()
                text = self._string(int(tag.text)) if is_shared else tag.text
                values[-1] = (values[-1] + text)[:MAX_CELL_LENGTH]
        return values

    def _string(self, index: int) -> str:
        """Strings are read only as far as they are needed, since other sheets' come later."""
        self._strings += islice(self._unread_strings, max(0, index + 1 - len(self._strings)))
        return self._strings[index]

    def _shared_strings(self) -> Iterator[str]:
        for tags in self._groups(self._parts["sharedStrings"], "si"):
            text = "".join(tag.text for tag in tags if tag.name == "t")
            yield _ESCAPED_CONTROL.sub(" ", text[:MAX_CELL_LENGTH])

    def _groups(self, path: str, name: str) -> Iterator[list[_Tag]]:
        """Each tag of this name, with the cells and texts that follow it."""
        group: list[_Tag] = []
        is_pronunciation = False
        for tag in self._tags(path):
            if tag.name == name:
                if group:
                    yield group
                group = [tag]
            elif group and tag.name in ("c", "v", "t") and not is_pronunciation:
                group.append(tag)
            is_pronunciation = tag.name == "rPh"
        if group:
            yield group

    def _tags(self, path: str) -> Iterator[_Tag]:
        """In the order in which they open."""
        tags: list[_Tag] = []
        texts: list[str] = []

        def start(name: str, attributes: dict[str, str]) -> None:
            self._tags_left -= 1 + len(attributes) // 4
            tags.append(_Tag(name.rpartition(":")[2], attributes))
            texts.clear()

        def end(name: str) -> None:
            tags[-1].text = tags[-1].text or "".join(texts)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = texts.append
        parser.StartDoctypeDeclHandler = _refuse_entities
        # zipfile unpacks the other methods without a bound.
        if self._archive.getinfo(path).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("Spreadsheets write no such compression.")
        with self._archive.open(path) as part:
            while chunk := part.read(CHUNK_BYTES):
                self._bytes_left -= len(chunk)
                has_no_tag = len(chunk) == CHUNK_BYTES and b"<" not in chunk
                if has_no_tag or min(self._tags_left, self._bytes_left) < 0:
                    raise Refused(
                        "listTooLarge", "This workbook unpacks to too much. Save it as CSV."
                    )
                parser.Parse(chunk)
                # The last tag's text may go on in the next chunk.
                yield from tags[:-1]
                del tags[:-1]
        parser.Parse(b"", True)
        yield from tags


def _refuse_entities(*doctype: object) -> None:
    raise ValueError("A workbook has no document type, whose entities could expand without end.")
