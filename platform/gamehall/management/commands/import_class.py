import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db.models import Q, QuerySet

from gamehall.classes.cards import cards_of, new_sheet
from gamehall.classes.first_ratings import KnownRating, known_ratings
from gamehall.classes.importing import (
    Question,
    import_pupils,
    pupils_of,
    questions_about,
    without_rows,
)
from gamehall.classes.lists.columns import Choice, Listed, NameTable, OpenOrder, find_names
from gamehall.classes.lists.files import MAX_BYTES, read_rows
from gamehall.classes.lists.ratings import HIGHEST, LOWEST
from gamehall.classes.membership import classes_of, is_teacher
from gamehall.classes.models import Classroom, Pupil
from gamehall.classes.teaching import MAX_CLASS_NAME_LENGTH
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.web.spreadsheets import as_text

MOST_QUOTED = 20


class Command(BaseCommand):
    help = "Add a list's new pupils to a class, and print their names, usernames and passwords."
    requires_system_checks = ()
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="The class, which is made if there is none.")
        parser.add_argument("file", type=Path, help="CSV, TSV, xlsx or a name on each line.")
        parser.add_argument(
            "--teacher", help="A username. A new class without one is the superusers'."
        )
        parser.add_argument("--given", type=int, help="The column of given or whole names, from 1.")
        parser.add_argument("--family", type=int, help="The column of family names.")
        parser.add_argument(
            "--same",
            nargs="+",
            action="extend",
            default=[],
            metavar="USERNAME",
            help="Pupils of the teacher's other classes who are in this list too.",
        )
        parser.add_argument(
            "--new",
            nargs="+",
            action="extend",
            type=int,
            default=[],
            metavar="ROW",
            help="Rows that get a new account, though the teacher has a pupil of that name.",
        )
        order = parser.add_mutually_exclusive_group()
        for flag, value, example in (("family", True, "Lee Ann"), ("given", False, "Ann Lee")):
            order.add_argument(
                f"--{flag}-first",
                action="store_const",
                const=value,
                dest="family_first",
                help=f"Whole names read {example}.",
            )

    def handle(self, *args: Any, name: str, file: Path, **options: Any) -> None:
        sheet = new_sheet()
        try:
            with file.open("rb") as opened:
                table = find_names(read_rows(opened.read(MAX_BYTES + 1)))
            choice = (
                Choice(options["given"], options["family"]) if options["given"] else _obvious(table)
            )
            listed = table.pupils(choice, family_first=options["family_first"])
            teacher = _teacher_called(options["teacher"]) if options["teacher"] else None
            classroom = _class_named(parse_name(name, MAX_CLASS_NAME_LENGTH), teacher)
            questions = questions_about(classroom, listed, _classes_beside(classroom, teacher))
            _refuse_doubts([each.listed for each in questions if not each.namesakes])
            joining, unclear = _settle(questions, options["same"], options["new"])
            _refuse_strangers(options["same"], classroom, [*joining.values()])
            if is_new := classroom.pk is None:
                _refuse_doubts([each.listed for each in unclear if each.listed.doubt])
            else:
                listed = without_rows(listed, {each.listed.row for each in unclear})
            known = known_ratings(pupils_of(classroom), listed)
            import_pupils(classroom, listed, sheet, teacher, joining)
        except OpenOrder as question:
            raise CommandError(f"{question} Add --given-first or --family-first.") from question
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except Refused as refusal:
            raise CommandError(refusal.message) from refusal
        if table.left_out:
            self.stderr.write(f"Left out as titles or notes: {' · '.join(table.left_out)}")
        for problem in _unused_ratings(table, known):
            self.stderr.write(problem)
        for each in unclear:
            self.stderr.write(_second_account(each) if is_new else f"Left out. {_offer(each)}")
        writer = csv.writer(self.stdout, lineterminator="\n")
        writer.writerow(["name", "username", "password"])
        for pupil, card in cards_of(sheet, pupils_of(classroom)):
            writer.writerow([as_text(pupil.player.name), pupil.username, card.password])


def _obvious(table: NameTable) -> Choice:
    if choice := table.obvious_choice():
        return choice
    found = ", ".join(f"{each.number} ({each.heading or each.values[0]})" for each in table.columns)
    raise CommandError(
        f"The columns are ambiguous: any of {found} may hold the names. Add a header such as "
        '"First name" and "Last name", or give their numbers with --given and --family.'
    )


def _unused_ratings(table: NameTable, known: list[KnownRating]) -> Iterator[str]:
    for row, cell in table.unfit_ratings.items():
        yield f"Row {row}: {cell} is left out, since a rating is from {LOWEST} to {HIGHEST}."
    for each in (each for each in known if not each.is_given):
        why = "keeps an earned rating" if each.is_earned else "has a namesake, and gets no rating"
        yield f"Row {each.listed.row}: {each.listed.full} {why}."


def _refuse_doubts(doubted: list[Listed]) -> None:
    if doubted:
        rows = "".join(f"\n  Row {each.row}: {each.full[:60]}" for each in doubted[:MOST_QUOTED])
        raise CommandError(
            "Some rows may be no pupils of this class, or have no given name. Delete or correct "
            f"them, or upload the list on the page Classes, which asks about each.{rows}"
        )


def _settle(
    questions: list[Question], same: list[str], new: list[int]
) -> tuple[dict[Listed, Pupil], list[Question]]:
    """Who joins with the account that they have, and the rows that no flag has settled."""
    joining: dict[Listed, Pupil] = {}
    unclear = []
    for question in (each for each in questions if each.listed.row not in new):
        named = [each for each in question.namesakes if each.username in same]
        if pupil := next((each for each in named if each not in joining.values()), None):
            joining[question.listed] = pupil
        else:
            unclear.append(question)
    return joining, unclear


def _refuse_strangers(same: list[str], classroom: Classroom, joining: list[Pupil]) -> None:
    members = [*joining, *pupils_of(classroom)]
    if unknown := sorted(set(same) - {pupil.username for pupil in members}):
        raise CommandError(f"No pupil of the teacher's in this list: {', '.join(unknown)}.")


def _second_account(question: Question) -> str:
    row = question.listed
    return (
        f"Row {row.row}: {row.full} is in {_classes_of(question)} too, and got a new account. "
        "If it is the same child, remove that one, and import again with --same."
    )


def _offer(question: Question) -> str:
    row = question.listed
    same = " or ".join(f"--same {pupil.username}" for pupil in question.namesakes)
    return (
        f"Row {row.row}: {row.full} is in {_classes_of(question)} now. "
        f"Add {same} for that child, or --new {row.row} for another."
    )


def _classes_of(question: Question) -> str:
    return ", ".join(each.name for pupil in question.namesakes for each in pupil.known_from)


def _classes_beside(classroom: Classroom, teacher: User | None) -> QuerySet[Classroom]:
    if classroom.pk and teacher is None:
        teacher = classroom.teachers.first()
    if teacher:
        return classes_of(teacher)
    return Classroom.objects.filter(Q(teachers=None) | Q(teachers__is_superuser=True)).distinct()


def _teacher_called(username: str) -> User:
    teacher = User.objects.filter(username=username).first()
    if teacher is None or not is_teacher(teacher):
        raise CommandError(f"{username} is no teacher. A superuser makes one in the admin.")
    return teacher


def _class_named(name: str, teacher: User | None) -> Classroom:
    classes = classes_of(teacher) if teacher else Classroom.objects.all()
    found = [each for each in classes if each.name.casefold() == name.casefold()]
    if len(found) > 1:
        raise CommandError(f"Several classes are called {name}. Add --teacher, or rename one.")
    return found[0] if found else Classroom(name=name)
