"""The sockets of a rivals room."""

from collections.abc import Iterable

from dogs.live import push
from dogs.live.broadcaster import Broadcaster, Changed
from dogs.live.rivals import wire
from dogs.live.rivals.roster import Entrant, Roster
from dogs.rules.rivals.catching import DAZED_MS
from dogs.rules.rivals.events import Announced, Caught, MatchEvent
from gamehall.live import Peer
from gamehall.sockets import event


class Audience(Broadcaster[Entrant]):
    """It sends the classic `changes`, and catches and crowns as events of their own."""

    def note_match_events(self, events: Iterable[MatchEvent], now_ms: int) -> None:
        for happened in events if self.subscribers else ():
            match happened:
                case Caught(dog, by, thing_ids):
                    self.note(dog, Changed.BAG)
                    self._things.update(thing_ids)
                    catch = wire.Catch(dog.id, by.id, now_ms + DAZED_MS, thing_ids)
                    self.send(event("caught", catch))
                case Announced(at_ms):
                    self.send(event("crown", {"at": at_ms}))
                case _:
                    self.note_events([happened])

    def send_state(self, state: wire.State, roster: Roster, only: Peer | None = None) -> None:
        """Each gets it with their own seat as `you`."""
        for peer in [only] if only else self.subscribers:
            entrant = self.subscribers[peer]
            seat = roster.seat_of(entrant) if entrant else None
            state.you = None if seat is None else push.You(seat, 0)
            peer.send(event("state", state))

    def unseated(self, roster: Roster) -> set[Entrant]:
        return {each for each in self.subscribers.values() if each and roster.seat_of(each) is None}
