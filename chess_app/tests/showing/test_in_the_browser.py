"""A teacher's board and the class's, in browsers."""

from playwright.sync_api import expect

from chess_app.tests.boards import Analyst
from chess_app.tests.driving import begin, set_moves, state, upload
from chess_app.tests.showing.pages import (
    Following,
    ask_for_a_move,
    expect_counts,
    play_answer,
    show_to_class,
)
from chess_app.tests.showing.sockets import Coach, Follower
from chess_app.tests.studies.pages import open_chapter, paste_study
from testkit.browser import BIG_SCREEN, OUTAGE, PHONE, open_with_cookies, serious_barriers
from testkit.gestures import second_tab
from testkit.layout import overlap, scrolls_sideways
from tests.classes.school import new_colleague
from tests.focus.lessons import WORKSHOP, Lesson

TWO_CHAPTERS = """[ChapterName "Opening"]

{First} 1. e4 {Secret} *

[ChapterName "Ending"]
[FEN "8/8/4k3/8/8/3QK3/8/8 w - - 0 1"]

{Second} 1. Qd4 {Secret} *
"""


def name_of(lesson):
    """A second class makes sure that the teacher is asked which."""
    Lesson(lesson.hall)
    return lesson.hall.sql("select name from classes_classroom where id = ?", lesson.id)[0][0]


def test_a_class_follows_and_answers(hall, lesson, open_page):
    def visit(client, path, **options):
        return open_with_cookies(open_page, client, hall.lan_url + path, **options)

    name = name_of(lesson)
    phone, teacher = (
        visit(lesson.pupil(), "/", device=PHONE),
        visit(lesson.teacher, "/chess/board/"),
    )
    coach = Analyst(teacher)
    coach.type("e4")
    show_to_class(teacher, name)
    ann = Following(phone)
    ann.expect_pieces(e4="wp")
    coach.type("e5")
    coach.drag("d2", "d4", button="right")
    coach.tab("Comment")
    teacher.locator("#move-comment").fill("<b>Who</b> gets the centre?")
    expect(phone.locator("#spoken")).to_contain_text("<b>Who</b> gets the centre?")
    expect(phone.locator("[data-arrow=d2d4]")).to_be_attached()

    ask_for_a_move(teacher)
    screen = visit(lesson.teacher, f"/chess/show/{lesson.id}/screen/", device=BIG_SCREEN)
    otto = Following(visit(lesson.pupil("Otto"), "/"))
    ann.expect_headline("You have one try.")
    assert serious_barriers(phone) == [] and not scrolls_sideways(phone)
    ann.answer("g1", "f3")
    expect(teacher.get_by_text("1 answer · 1 has not answered")).to_be_visible()
    otto.page.get_by_label("Type a move").fill("f4")
    otto.page.keyboard.press("Enter")
    expect_counts(teacher, Nf3=1, f4=1)
    phone.reload()
    ann.expect_headline("Your answer: Nf3")
    expect(screen.get_by_text("2 answers")).to_be_visible()
    expect_counts(screen)

    teacher.reload()
    expect_counts(teacher, Nf3=1, f4=1)
    teacher.keyboard.press("ArrowLeft")
    expect(teacher.get_by_text("The class stays at the question")).to_be_visible()
    coach.press("Reveal the answers")
    for page in (phone, screen):
        expect_counts(page, Nf3=1, f4=1)
        expect(page.locator("[data-arrow=f2f4]")).to_be_attached()
    assert serious_barriers(teacher) == serious_barriers(screen) == []
    play_answer(teacher, "f4")
    ann.expect_pieces(e5="bp", f4="wp")
    play_answer(teacher, "Nf3")
    ann.expect_pieces(f2="wp", f3="wn")
    coach.press("Flip")
    expect(screen.get_by_role("gridcell").first).to_have_attribute("data-square", "h1")

    coach.press("Stop showing")
    ann.expect_headline("The teacher has closed the board.")
    otto.page.get_by_role("link", name="Back", exact=True).click()
    expect(otto.page).to_have_url(f"{hall.lan_url}/")


def test_the_lead_outlasts_an_outage_and_passes_to_another_tab(
    hall, lesson, open_page, network_to, connect
):
    network, name = network_to(hall), name_of(lesson)
    url = f"{network.lan_url}/chess/board/"
    first = open_with_cookies(open_page, lesson.teacher, url, allow=OUTAGE)
    ann = connect(Follower, lesson.pupil(), lesson.id)
    show_to_class(first, name)
    with network.down():
        Analyst(first).type("e4", "e5", "Nf3")
    assert ann.board(lastMove="g1f3")

    # As JSON, this comment does not fit one frame.
    Analyst(first).tab("Comment")
    first.locator("#move-comment").fill("🐴" + "\x01" * 3000)
    assert ann.until("board", lambda board: board["comment"].endswith("…"))

    second = second_tab(first)
    show_to_class(second, name)
    expect(first.get_by_text("follows your board in another window")).to_be_visible()
    expect(first.get_by_role("button", name="Show to the class")).to_be_visible()
    Analyst(second).type("d4")
    assert ann.board(lastMove="d2d4")
    with network.down():
        Analyst(second).press("Stop showing")
    assert ann.sees_the_end()


def test_the_class_follows_from_chapter_to_chapter_and_to_the_next_page(
    hall, lesson, open_page, connect
):
    name, page = name_of(lesson), open_with_cookies(open_page, lesson.teacher)
    ann = connect(Follower, lesson.pupil(), lesson.id)
    paste_study(page, hall.lan_url, TWO_CHAPTERS, "Openings")
    show_to_class(page, name)
    assert ann.board(comment="First")
    open_chapter(page, "Ending")
    assert ann.board(comment="Second")
    assert "Secret" not in ann.heard and "e2e4" not in ann.heard
    page.goto(f"{hall.lan_url}/chess/board/")
    Analyst(page).type("c4")
    assert ann.board(lastMove="c2c4")


def test_a_teacher_of_one_class_takes_it_over_with_a_review(hall, lesson, open_page, connect):
    wolf = new_colleague(hall, "wolf")
    add = "insert into classes_classroom_teachers (classroom_id, user_id) values (?, ?)"
    hall.sql(add, lesson.id, wolf.user_id)
    connect(Coach, lesson.teacher, lesson.id).begin("d2d4")
    ann = connect(Follower, lesson.pupil(), lesson.id)
    review = upload(wolf, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *").headers["location"]
    page = open_with_cookies(open_page, wolf, hall.lan_url + review)
    for answer in ("Cancel", "Take over"):
        assert ann.board()["lastMove"] == "d2d4"
        page.get_by_role("button", name="Show to the class").click()
        expect(page.get_by_text("admin is showing this class a board.")).to_be_visible()
        page.get_by_role("alertdialog").get_by_role("button", name=answer).click()
    expect(page.get_by_role("button", name="Ask for a move")).to_be_focused()
    # Controls that have just appeared ignore a held key.
    expect(page.locator("[data-settling]")).to_have_count(0)
    for _ in range(40):
        page.keyboard.down("ArrowRight")
    assert ann.board(lastMove="a7a6")


def test_a_pupil_in_a_game_gets_only_a_banner(hall, lesson, open_page, connect):
    ann = lesson.pupil()
    begin(ann, username="Ann").raise_for_status()
    set_moves(hall, state(ann)["game"], "e2e4 e7e5")
    page = open_with_cookies(open_page, ann, f"{hall.lan_url}/game")
    expect(page.locator("body[data-playing]")).to_be_attached()
    connect(Coach, lesson.teacher, lesson.id).begin()
    banner = page.get_by_role("link", name="Your teacher is showing a chess board.")
    expect(banner).to_be_visible()
    expect(page).to_have_url(f"{hall.lan_url}/game")
    assert not overlap(banner, page.get_by_role("grid"))
    banner.click()
    Following(page)
    # Whoever has been there may leave.
    page.goto(f"{hall.lan_url}/leaderboards/")
    expect(banner).to_be_visible()
    expect(page).to_have_url(f"{hall.lan_url}/leaderboards/")


def test_a_pupil_under_a_focus_is_taken_there_and_back(hall, lesson, open_page, connect):
    lesson.focus(WORKSHOP)
    page = open_with_cookies(open_page, lesson.pupil(), f"{hall.lan_url}/workshop/")
    coach = connect(Coach, lesson.teacher, lesson.id).begin("e2e4")
    Following(page).expect_pieces(e4="wp")
    coach.order("stop")
    expect(page).to_have_url(f"{hall.lan_url}/workshop/")
