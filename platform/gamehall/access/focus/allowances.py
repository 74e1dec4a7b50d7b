"""Who is under a focus now, and what it leaves them. Each node keeps this in memory."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import timezone

from gamehall.access.focus.targets import Target
from gamehall.games.class_hooks import Link
from gamehall.games.tasks import Task
from gamehall.refusal import Refused


@dataclass(frozen=True, kw_only=True)
class Allowance:
    focus_id: str
    revision: int = 0
    """Of its assignment."""
    ends: datetime
    chosen: Sequence[Link] = field(compare=False)
    """The assignment, or the games and the workshop."""
    packages: frozenset[str] = frozenset()
    """Of the games that are open as a whole."""
    prefixes: tuple[str, ...] = ()
    """Of the hall's own paths that are open."""
    tasks: Sequence[Task] = field(default=(), compare=False)

    @property
    def key(self) -> str:
        """Changes with what is allowed, and not with the time."""
        return f"{self.focus_id}.{self.revision}"

    @property
    def home(self) -> str:
        """The page to which pupils are taken: the one thing chosen, or else the lobby."""
        return self.chosen[0].url if len(self.chosen) == 1 else "/"

    def is_about(self, target: Target) -> bool:
        """Whether the target is part of what the teacher chose."""
        return (
            target.package in self.packages
            or target.path == self.home
            or target.path.startswith(self.prefixes)
            or any(task.reaches(target.path) for task in self.tasks)
        )

    def allows(self, target: Target) -> bool:
        return target.is_always_open or self.is_about(target)

    @property
    def until(self) -> str:
        return f"{timezone.localtime(self.ends):%H:%M}"

    def refusal(self) -> Refused:
        return Refused(
            "focused",
            "Your teacher has set a focus until %(time)s, and this is not part of it.",
            time=self.until,
        )

    def describe(self) -> dict[str, str]:
        """`Focus` in static/focus/pupil.js."""
        notice = render_to_string("focus/notice.html", {"focus": self})
        script = static("focus/pupil.js")
        return {"key": self.key, "home": self.home, "notice": notice, "script": script}


@dataclass(frozen=True)
class Held:
    """A pupil, or a bot of theirs."""

    user_id: int | None
    allowance: Allowance


class Allowances:
    """Asking costs no query, from any thread."""

    def __init__(self) -> None:
        self.replace({})

    def replace(self, by_player: Mapping[int, Held]) -> None:
        self.by_player = {pk: held.allowance for pk, held in by_player.items()}
        self._by_user = {held.user_id: held.allowance for held in by_player.values()}
        self._by_user.pop(None, None)
        self._by_id = {each.focus_id: each for each in self.by_player.values()}

    def of(self, player_id: int | None) -> Allowance | None:
        return _if_running(self.by_player.get(player_id or 0))

    def of_account(self, user_id: int | None) -> Allowance | None:
        return _if_running(self._by_user.get(user_id))

    def of_focus(self, focus_id: str) -> Allowance | None:
        return _if_running(self._by_id.get(focus_id))

    def lets_in(self, player_id: int | None, url: str) -> bool:
        """Whether a link to this page is of any use to the player now."""
        allowance = self.of(player_id)
        return allowance is None or allowance.allows(Target.of_page(url))

    def require(self, player_id: int | None, url: str) -> None:
        """Raises the focus's refusal, unless it `lets_in` the player at this page."""
        allowance = self.of(player_id)
        if allowance and not allowance.allows(Target.of_page(url)):
            raise allowance.refusal()

    def is_shut_to_some(self, target: Target) -> bool:
        """Unless it is, nobody needs to find out who is asking."""
        return not all(each.allows(target) for each in self._by_id.values())


def first_against(target: Target, found: Iterable[Allowance | None]) -> Allowance | None:
    """A client may show several credentials, and any one of them holds it."""
    return next((each for each in found if each and not each.allows(target)), None)


def _if_running(allowance: Allowance | None) -> Allowance | None:
    return allowance if allowance and timezone.now() < allowance.ends else None


allowances = Allowances()
