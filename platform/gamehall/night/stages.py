"""What a game implements to be a stage of a game night."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar

from django import forms
from django_stubs_ext import StrOrPromise

from gamehall.identity.models import Player
from gamehall.live import rooms
from gamehall.refusal import gettext_noop
from gamehall.text import Phrase

OUT_OF_NIGHT = gettext_noop("You are no longer playing in this game night.")


@dataclass(frozen=True)
class StageRun:
    """One stage of one night while it runs. `gamehall.night.runs.find_run` gives it by its key."""

    key: str
    """16 capitals and digits. Its players' tickets carry it, and its rooms' names start with it."""
    settings: Mapping[str, Any]
    """The cleaned data of the stage's form."""
    lineup: tuple[int, ...]
    """Player ids. Latecomers are appended and nobody is taken out, so an index never changes."""
    starters: int
    """How many of the line-up were there at the start."""
    ends_at: datetime
    """It moves later while the hall is down, so read it afresh and store nothing made from it."""
    removed: frozenset[int] = frozenset()
    """Those of the line-up who are out: withdrawn, removed, banned or deleted."""
    names: Mapping[int, str] = field(default_factory=dict)
    """Of its `players`, as the night shows them. Their tickets for this stage carry the same."""

    @property
    def players(self) -> tuple[int, ...]:
        """Who may play, is shown on the big screen, and is waited for."""
        return tuple(player for player in self.lineup if player not in self.removed)


@dataclass(frozen=True)
class Mark:
    """How a player is doing. Greater `merit` places higher, and equal merit ties."""

    merit: tuple[float, ...]
    label: str | Phrase
    """For people: `120 points`, `won in 31 moves`."""


@dataclass(frozen=True)
class Progress:
    marks: Mapping[int, Mark]
    """By player id. Someone without a mark has not taken part, and gets no points."""
    finished: bool = False
    """Whether the stage is over before its time."""


class Stage(ABC):
    """Holds no state: any node may call it, also after a restart."""

    title: ClassVar[StrOrPromise]
    rule: ClassVar[StrOrPromise]
    """One sentence on how players are ranked."""
    form: ClassVar[type[forms.Form]]
    """The organiser's settings. Every field has an `initial`, and cleans to JSON data."""
    assets: ClassVar[Sequence[str]] = ()
    """The static paths of its page's script, styles and pictures, fetched while players wait."""
    calls_players: ClassVar[bool] = True
    """Whether its start takes every player to `entrance`. An event of its own calls them itself."""
    has_own_clock: ClassVar[bool] = False
    """Whether its pages show the time that is left. The night then shows no second clock."""
    varied: ClassVar[str] = ""
    """A choice field of its form, such as a map, whose values ready-made evenings go round."""

    def further_choices(self, organiser: Player | None) -> Sequence[tuple[str, str]]:
        """Values of `varied` with their labels, such as this player's own maps. It may query."""
        return ()

    def variant(self, settings: Mapping[str, Any]) -> "Stage":
        """The stage that runs with these settings, where one form offers several kinds."""
        return self

    @abstractmethod
    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        """When the night ends the stage at the latest."""

    def usual_s(self, settings: Mapping[str, Any]) -> int:
        """How long it tends to take, for a playlist's total."""
        return self.time_limit_s(settings)

    @abstractmethod
    def describe(self, settings: Mapping[str, Any]) -> str:
        """The settings in a few words of the reader's language: `3 minutes in Old Town`."""

    @abstractmethod
    async def entrance(self, run: StageRun, player_id: int) -> str:
        """The path where a player plays, with `night=<key>` in its query. May be asked again.

        That page joins at once under the hall name, and the hall brings the player back.
        """

    @abstractmethod
    def screen(self, run: StageRun) -> str:
        """The path of a page that shows the stage live and needs no input, for a big screen."""

    @abstractmethod
    async def progress(self, run: StageRun) -> Progress:
        """Asked about once a second."""

    async def result(self, run: StageRun) -> Mapping[int, Mark]:
        """The final marks, where they cost more than `progress` may. Changes nothing."""
        return (await self.progress(run)).marks

    async def remove(self, run: StageRun, player_id: int) -> None:
        """Stop the play of someone who has just withdrawn or been removed. May be called again.

        Keep what they have achieved: if they are let back in, they come through `entrance` again.
        """
        await rooms.eject(player_id, run.key, OUT_OF_NIGHT)

    @abstractmethod
    async def close(self, run: StageRun) -> None:
        """End its rooms or games. The marks are stored, and `find_run` no longer finds it."""
