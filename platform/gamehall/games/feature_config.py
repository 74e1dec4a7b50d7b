"""The hooks that the games share with the hall's own features, such as game nights."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from django.apps import AppConfig, apps

from gamehall.games.visibility import visibility

if TYPE_CHECKING:
    from gamehall.events.formats import Format
    from gamehall.games.class_hooks import ClassCall, Column, Link, RatingKeeper, Roster
    from gamehall.games.tasks import TaskKind
    from gamehall.identity.models import Player
    from gamehall.periodic import Periodic
    from gamehall.sockets import Feed
    from gamehall.web import AsgiApp


class Consumer(Protocol):
    """A consumer class, as a rule a subclass of `gamehall.sockets.SocketIOConsumer`."""

    def as_asgi(self) -> AsgiApp: ...


class FeatureConfig(AppConfig):
    """The hooks are methods so that they can import models, which `apps.py` cannot at its top."""

    default = False

    pruned_with_guests: ClassVar[Sequence[str]] = ()
    """The names of its models whose rows are no reason to keep an idle guest.

    A row of any other model that points to a guest keeps that guest for as long as it is there.
    """

    def settings(self) -> Mapping[str, Any]:
        """Django settings of its own, by name. A settings module may overrule them."""
        return {}

    # Its life in a server

    def sockets(self) -> Mapping[str, Consumer]:
        """Socket.IO endpoints by path, such as `/socket.io/`."""
        return {}

    async def start(self) -> None:
        """Called on the event loop before the first request is answered."""

    def periodic(self) -> Sequence[Periodic]:
        """Work that every node repeats between `start` and `stop`."""
        return ()

    async def stop(self) -> None:
        """Called at shutdown, after the rooms are closed and before the writer is drained."""

    def prune(self) -> None:
        """Delete what has grown old. Called in a thread, at the start and then every hour."""

    def event_formats(self) -> Sequence[Format[Any]]:
        """Its kinds of event, such as a tournament."""
        return ()

    # On its players' open pages. These are called in a thread.

    def player_feeds(self, player: Player) -> Sequence[tuple[Feed, int]]:
        """What the socket that hears this player's calls follows too, each with its key."""
        return ()

    def page_shown(self, player_id: int, socket_id: str, path: str) -> None:
        """Such a socket says that its page is the one in front of the player. Only pupils' do."""

    # In a class. These are called in a thread, and each may query a fixed number of times.

    def class_columns(self, player_ids: Sequence[int]) -> Sequence[Column]:
        """Its columns in the teacher's table, beyond a game's best result and count."""
        return ()

    def columns_in_class(self, roster: Roster) -> Sequence[Column]:
        """`class_columns`, with empty cells for shared pupils. Override this one to fill those."""
        return self.class_columns(roster.unshared)

    def rating_keeper(self) -> RatingKeeper | None:
        """If it has a use for the rating column of a class's list."""
        return None

    def class_actions(self, class_id: int) -> Sequence[Link]:
        """What the teacher can run for this class, such as a night."""
        return ()

    def class_events(self, class_id: int) -> Sequence[Link]:
        """What is running for this class now. Its pupils see these in the lobby."""
        return ()

    def events_of_classes(self, class_ids: Sequence[int]) -> Mapping[int, Sequence[Link]]:
        """`class_events` by class id. Override this one if that would query for each class."""
        return {class_id: self.class_events(class_id) for class_id in class_ids}

    def class_calls(self, class_ids: Sequence[int]) -> Sequence[ClassCall]:
        """The pages to which these classes are called now. `class_calls_changed` tells of news."""
        return ()

    def pupil_links(self, player: Player) -> Sequence[Link]:
        """Its own pages on this pupil, for the teacher."""
        return ()

    def task_kinds(self) -> Sequence[TaskKind]:
        """What a teacher can set in an assignment, such as lessons."""
        return ()

    def pupil_links_in_class(self, class_id: int, player: Player) -> Sequence[Link]:
        """`pupil_links` on the pupil's page in this class. Override this one to know the class."""
        return self.pupil_links(player)

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        """`export_players` for the class's download, with None for shared pupils.

        Override this one if some of the data belongs to a class: give this class's, and no other's.
        """
        exports = self.export_players([each for each in players if each.pk not in roster.shared])
        return (None if each.pk in roster.shared else next(exports) for each in players)

    # Its players. Rows with a cascading foreign key to `Player` are deleted with the player.

    def export_player(self, player: Player) -> Any:
        """What it stores of a player beyond results, as JSON data, for their download."""
        return None

    def export_players(self, players: Sequence[Player]) -> Iterator[Any]:
        """`export_player` for each in turn. Override this one to do once what they share."""
        return map(self.export_player, players)

    def rename_player(self, player: Player) -> None:
        """Called after a player was renamed: replace the old name where it was copied."""

    def merge_player(self, guest: Player, into: Player) -> None:
        """Called when a guest takes their history to an account, in that transaction.

        The hall then moves every row that still points to the guest. Settle here what would
        break a unique constraint, and move ids that are no foreign keys.
        """

    def forget_in_steps(self, player: Player) -> Iterator[None]:
        """Ahead of `forget_player`, what may take long: see `gamehall.database.steps`."""
        return iter(())

    def forget_player(self, player: Player) -> None:
        """Called before a player is deleted: remove their name from rows that stay."""


def installed_features() -> list[FeatureConfig]:
    """With the hidden games, whose rows still take part in all that is done to a player's data."""
    return [config for config in apps.get_app_configs() if isinstance(config, FeatureConfig)]


def started_features() -> list[FeatureConfig]:
    """Those that a server starts, routes and stops: all that `GAMEHALL_GAMES` doesn't leave out."""
    return [config for config in installed_features() if visibility.is_started(config)]


def features() -> list[FeatureConfig]:
    """Those that the hall shows now. The games are among them."""
    return [config for config in installed_features() if visibility.is_shown(config)]
