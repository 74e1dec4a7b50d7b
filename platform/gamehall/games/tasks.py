"""What a game or a feature offers as tasks of an assignment, such as lessons or puzzle sets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from django.contrib.auth.models import User
    from django_stubs_ext import StrOrPromise

    from gamehall.games.class_hooks import Link


@dataclass(frozen=True, kw_only=True)
class Task:
    kind: TaskKind
    key: str
    """What its kind finds it by, for good: up to 100 letters, digits and `_-.:`."""
    title: StrOrPromise
    url: str
    """The page on which a pupil does it."""
    needs: Sequence[str] = ()
    """The other paths that this page asks for, sockets included. `*` stands for any text."""
    game: str = ""
    """The label of a game that must be open as a whole, for a task that is done by playing it."""

    @property
    def id(self) -> str:
        return f"{self.kind.id}:{self.key}"

    def reaches(self, path: str) -> bool:
        """Whether a pupil who is held to this task may ask for that path."""
        own = self.url.partition("?")[0]
        return path == own or any(fnmatchcase(path, pattern) for pattern in self.needs)


@dataclass(frozen=True)
class TaskGroup:
    """Tasks under one heading of the teacher's choice, such as a week's lessons."""

    title: StrOrPromise
    tasks: Sequence[Task]
    link: Link | None = None
    """A page that tells the teacher more, or on which they make such tasks."""


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """How far one pupil has come with a task that they have begun."""

    is_done: bool = False
    has_star: bool = False
    """They have reached a harder goal too."""
    detail: StrOrPromise = ""
    """A few words for the teacher's grid, such as "7 of 10"."""
    claim: str = ""
    """If only the pupil's browser says that it is done: a digest of the work, in up to 64 letters.

    The teacher's browser then checks it. A verdict counts only for the claim that it was given on.
    """
    is_checkable: bool = True
    """False once the task has changed under a claim. A verdict that was given before stays."""


@dataclass(frozen=True)
class Exhibit:
    """Something that a pupil wrote. The teacher sees it as code, with line numbers."""

    title: StrOrPromise
    text: str
    when: datetime | None = None

    @property
    def line_numbers(self) -> str:
        return "\n".join(str(line + 1) for line in range(self.text.rstrip("\n").count("\n") + 1))


@dataclass(frozen=True)
class Evidence:
    """What the teacher's browser checks a claim by."""

    claim: str
    script: str
    """A module's address. Its `check(data, notices)` resolves to `{isDone, hasStar}`.

    `notices` is an element in which it may say what it is waiting for.
    """
    data: Any


class TaskKind(ABC):
    """Its methods are called in a thread. None may query more often for more pupils."""

    id: ClassVar[str]
    """A slug of up to 20 characters, which assignments store."""

    @abstractmethod
    def offers(self, teacher: User, class_id: int) -> Iterable[TaskGroup]:
        """What this teacher can set this class."""

    @abstractmethod
    def find(self, keys: Sequence[str]) -> Iterable[Task]:
        """The tasks with these keys, without those that are gone."""

    @abstractmethod
    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        """By player id and key. A pupil who has not begun a task has no entry."""

    def exhibits(self, key: str, player_id: int) -> Sequence[Exhibit]:
        """What the teacher reads before they write a comment."""
        return ()

    def report(self, key: str, class_id: int) -> Link | None:
        """A page of its own on how the class has done, to which the grid links."""
        return None

    def evidence(self, key: str, player_id: int) -> Evidence | None:
        """For an attempt that has a `claim`."""
        return None
