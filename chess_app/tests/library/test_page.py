"""The teachers' page in Chromium."""

from random import Random

from playwright.sync_api import expect

from chess_app.tests.library.files import file_of, many_rows
from chess_app.tests.library.packing import zstd
from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.layout import scrolls_sideways


def test_a_teacher_chooses_a_download_far_past_the_limit_of_a_request(hall, open_page, tmp_path):
    rng, download = Random(1), tmp_path / "lichess_db_puzzle.csv.zst"
    padded = (row + rng.randbytes(800).hex() for row in many_rows(7000))
    download.write_bytes(zstd.compress(file_of(*padded).encode()))
    assert download.stat().st_size > 5_000_000

    url = f"{hall.lan_url}/chess/library/"
    page = open_with_cookies(open_page, hall.admin_client(), url, device=PHONE)
    page.get_by_label("Puzzle file").set_input_files(download)
    page.get_by_role("button", name="Add puzzles").click()
    expect(page.get_by_text("Only the start of the file was read.")).to_be_visible()
    [(count,)] = hall.sql("select count(*) from chess_library_importedpuzzle")
    assert 3000 < count < 4000
    expect(page.get_by_text(f"Imported from lichess: {count:,}.")).to_be_visible()
    assert serious_barriers(page) == [] and not scrolls_sideways(page)

    page.get_by_role("button", name="Remove imported puzzles").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Remove imported puzzles").click()
    expect(page.get_by_text("Imported from lichess: 0.")).to_be_visible()
