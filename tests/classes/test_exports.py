"""Lists in the forms that school systems export. No heading or footer becomes a pupil, no family
name becomes a given one, and what is unclear is asked."""

import pytest

from gamehall.classes.lists.columns import Choice, OpenOrder, find_names
from gamehall.classes.lists.files import read_rows
from gamehall.classes.lists.sifting import Doubt
from tests.classes.test_lists import read

TWO = [("Ann", "Lee"), ("Otto", "van Berg")]
EXPORTS = {
    "short names": "name\tlongName\tforeName\nLeeAnn\tLee\tAnn\nBergOtt\tvan Berg\tOtto",
    "a table's prefix": "Students.Last_Name,Students.First_Name\nLee,Ann\nvan Berg,Otto",
    "the order in a heading": "Name, Vorname;Klasse\nLee Ann;7b\nvan Berg Otto;7b",
    "the order in brackets": "Student name (last, first)\nLee Ann\nvan Berg Otto",
    "the other order": "Vor- und Nachname\nAnn Lee\nOtto van Berg",
    "an unknown heading": 'Lfd;Zögling\n1;"Lee, Ann"\n2;"van Berg, Otto"',
    "a role": "Name;Role\nAnn Lee;Student\nOtto van Berg (Guest);Student",
    "a gradebook": """Student,ID,Essay (7)
,,Manual Posting
  Points Possible,,20
"Lee, Ann",11,18
"van Berg, Otto",12,
"Student, Test",13,""",
    "rows about the marks": """Last Name,First Name,Email Address,Essay
Date,,,2 May
Points,,,100
Class average,,,80
Lee,Ann,a@example.org,80
van Berg,Otto,o@example.org,""",
    "a meeting's sections": """1. Summary
Meeting title\tMaths
Start time\t"5/2/26, 9:00:00 AM"

2. Participants
Name\tFirst Join\tRole
Ann Lee\t"5/2/26, 9:00:10 AM"\tAttendee
Otto van Berg\t"5/2/26, 9:01:10 AM"\tAttendee

3. Meeting Engagement
Time\tName\tType
"5/2/26, 9:05:00 AM"\tAnn Lee\tRaised hand""",
    "a meeting above its guests": """Meeting ID,Topic,Start Time,Duration (Minutes),Participants
123,Maths,09/14/2026,45,2

Name (Original Name),Total Duration (Minutes)
Ann Lee,45
Otto van Berg,40""",
    "a log": "Full Name,Timestamp\nAnn Lee,9:00\nOtto van Berg,9:01\nAnn Lee,9:40",
    "two pages": """Klasse 7b
Name;Vorname
Lee;Ann
Seite 1 von 2
Klasse 7b
Name;Vorname
van Berg;Otto
Klassenlehrerin;Roth
Stand: 2.5.2026""",
    "a row for each guardian": """Student ID,First name,Last name,Guardian email
1,Ann,Lee,a@example.org
1,Ann,Lee,b@example.org
2,Otto,van Berg,c@example.org""",
    "IDs before the names": "100231 Ann Lee\n100232 Otto van Berg",
    "girls and boys": "Girls\nAnn Lee\nBoys\nOtto van Berg\n2 pupils",
}
RUSSIAN = {
    "initials in a heading": "№;Ф.И.О. ученика;ФИО родителя\n1;2;3\n1;Ким Анна Ильинична;Ким Ия\n"
    "2;Орлов Пётр Мамед оглы;\nВсего: 2",
    "three columns": "Фамилия;Имя;Отчество\nКим;Анна;Олеговна\nОрлов;Пётр;Ильич",
    "two columns": "Фамилия;Имя, отчество\nКим;Анна Олеговна\nОрлов;Пётр Ильич",
    "two names": "Фамилия, имя\nКим Анна\nОрлов Пётр",
    "patronymics alone": "Ким Анна Олеговна\nПётр Ильич Орлов",
    "endings alone": "Ким Анна\nОрлов Пётр",
    "a journal": "№;Ученик;01.09;03.09\n1;Ким Анна;5;\n2;Орлов Пётр;н;4\n;Средний балл;5;4",
}
KOREAN = """2026학년도 1학년 3반 명렬표

학년,반,번호,성 명,성별
1,3,1,성하윤,여
1,3,2,남궁민,남
계,,,2명,
담임: 박선영"""


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_gives_its_pupils(kind):
    assert read(EXPORTS[kind]) == TWO


@pytest.mark.parametrize("kind", RUSSIAN)
def test_a_russian_export_gives_given_names(kind):
    assert read(RUSSIAN[kind].encode("cp1251")) == [("Анна", "Ким"), ("Пётр", "Орлов")]


def test_a_korean_name_is_split_only_where_the_list_splits_it():
    assert read(KOREAN.encode("cp949")) == [("성하윤", ""), ("남궁민", "")]
    assert (
        read("성,이름\n김,민준\n성,하윤")
        == read("김 민준\n성 하윤")
        == [("민준", "김"), ("하윤", "성")]
    )


@pytest.mark.parametrize(
    "text", ["김 민 준\n허 준", "1번 김민준\n2번 허준", "1학년 3반 1번 김민준\n1학년 3반 2번 허준"]
)
def test_a_korean_name_is_read_without_its_number_and_padding(text):
    assert read(text) == [("김민준", ""), ("허준", "")]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Born,Date joined\nTom Lee,2013-01-02,2024-09-01\nTom Lee,2014-07-09,2025-09-01",
        "Name,Teacher email\nTom Lee,t@example.org\nTom Lee,t@example.org",
        "Timestamp,Name,Class\n10:01,Tom Lee,7b\n10:02,Tom Lee,7a",
    ],
)
def test_namesakes_stay_two_pupils(text):
    assert read(text) == [("Tom", "Lee")] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Nr.;Name\n1;Becker Lina\n2;Dörr Max\n3;Lehmann Ida",
        "Kim Minjun\nPark Jiho",
        "Ivanov Ivan\nSokolova Anna",
        "Okafor, Nia\nDörr Max\nLee, Tom",
    ],
)
def test_latin_names_that_seem_to_start_with_the_family_name_are_asked_about(text):
    with pytest.raises(OpenOrder):
        read(text)
    assert read("Kim Adams\nLee Okafor\nAnn Smith")[0] == ("Kim", "Adams")


def test_a_russian_list_in_both_orders_gives_given_names():
    table = find_names(read_rows("Соколова Анна\nДарья Лебедева\nВиктор Ким\nГусь Ия"))
    pupils = table.pupils(Choice(1), family_first=True)
    assert [each.given for each in pupils] == ["Анна", "Дарья", "Виктор", "Ия"]


def test_the_order_of_one_script_says_nothing_of_another():
    assert read("Ann Lee\nОрлов Пётр\n김 민준") == [
        ("Ann", "Lee"),
        ("Пётр", "Орлов"),
        ("민준", "김"),
    ]


def test_names_that_are_also_words_are_pupils():
    names = [("Ann", "Page"), ("Christian", "Long"), ("Sum", "Yi"), ("Tom", "Last"), ("Jo", "Kind")]
    assert read("\n".join(map(" ".join, names))) == names
    assert read("\n".join(map(",".join, [("First", "Last"), *names]))) == names
    assert read("Pupil 1\nPupil 2") == [("Pupil", "1"), ("Pupil", "2")]


THREE = "Ann Lee\nBo Kim\nCy Ho\n"
DOUBTED = {
    "an unknown word above": (f"Kursbelegung\n{THREE}", "Kursbelegung", Doubt.HEADING),
    "a title": (f"Robotics Club\n{THREE}", "Robotics", Doubt.NO_PUPIL),
    "a footer apart": (f"{THREE}\nRiverside Middle", "Riverside", Doubt.NO_PUPIL),
    "a footer with no number": ("1,Ann Lee\n2,Bo Kim\n,Sycamore Cloud", "Sycamore", Doubt.NO_PUPIL),
    "an organiser": ("Name,Role\nUta Roth,Organizer\nBo Kim,Attendee", "Uta", Doubt.TEACHER),
    "teachers first": (
        f"Teachers\nUta Roth\nAl Fox\nStudents\n{THREE}",
        "Uta",
        Doubt.OTHER_SECTION,
    ),
    "a second class": (f"Class 7a\n{THREE}Class 7b\nDi Wu", "Di", Doubt.OTHER_SECTION),
    "family names alone": ("Name\nBecker\nOkafor\nLehmann", "Becker", Doubt.NO_GIVEN_NAME),
    "above a numbered list": ("Blue Foxes\n1. Ann Lee\n2. Bo Kim", "Blue", Doubt.NO_PUPIL),
    "a letter's writer": (f"{THREE}Kind regards\nUta Roth", "Uta", Doubt.OTHER_SECTION),
    "a signature": (f"{THREE}Class teacher:\nUta Roth", "Uta", Doubt.OTHER_SECTION),
    "a Moodle role": ("Name,Role\nUta Roth,editingteacher\nBo Kim,student", "Uta", Doubt.TEACHER),
    "a Ms": (f"{THREE}Ms Uta Roth", "Uta", Doubt.TEACHER),
    "one who has left": (f"{THREE}Di Wu (withdrawn)", "Di", Doubt.NO_PUPIL),
    "a family name alone": ("Vorname;Name\nAnn;Lee\n;Kim", "Kim", Doubt.NO_GIVEN_NAME),
}


@pytest.mark.parametrize("kind", DOUBTED)
def test_an_unclear_row_is_asked_about(kind):
    text, given, doubt = DOUBTED[kind]
    assert next((row[0], row[2]) for row in read(text) if len(row) == 3) == (given, doubt)


@pytest.mark.parametrize(
    "text",
    [
        "Name;Vorn.\nLee;Ann\nKim;Bo",
        "Nachname;Klasse\nLee;7b\nKim;7b",
        "name;longName\nLeeAnn;Lee\nKimBo;Kim",
        "Öğrenci;Doğum\nLee;1.2.2013\nKim;3.4.2013",
        "Bo,Child\nAnn,Lee",
    ],
)
def test_a_column_that_may_hold_family_names_is_asked_about(text):
    assert read(text) is None


@pytest.mark.parametrize("text", ["Öğrenci;Doğum\nLee Ann;1.2.2013", "Ученик\nКим Анна"])
def test_an_order_that_the_list_does_not_show_is_asked_for(text):
    table = find_names(read_rows(text))
    with pytest.raises(OpenOrder):
        table.pupils(Choice(1))
    assert [each.given for each in table.pupils(Choice(1), family_first=True)] == [
        text.split()[-1].partition(";")[0]
    ]
