import os
from functools import partial

from gamehall.live import Command, Member, Room
from gamehall.refusal import Refused
from gamehall.results.recording import record
from gamehall.sockets import event


class Enter(Command[None]):
    name: str
    player_id: int | None = None


class Press(Command[int]):
    times: int


class Bank(Command[None]):
    uid: str


class Shout(Command[None]):
    text: str


class Flood(Command[None]):
    pass


class Whereabouts(Command[int]):
    pass


class TallyRoom(Room):
    kind = "tally"
    tick_ms = 20

    def __init__(self, name, host):
        super().__init__(name, host)
        self.seats = {}
        self.presses = 0
        self.elapsed_ms = 0
        self.shout = ""
        self.closed_for = None

    @classmethod
    async def open(cls, name, host):
        if name == "nowhere":
            raise Refused("noSuchRoom", "There is no such room.")
        host.publish(f"alias of {name}")
        return cls(name, host)

    def handle(self, command, peer):
        match command:
            case Enter(name, player_id):
                self.seats[peer] = Member(peer.id, name, player_id=player_id)
                peer.send(event("entered", name))
            case Press(times):
                if times == 0:
                    raise Refused("lazy", "Press at least once.")
                assert times > 0, "this room has a fault"
                self.presses += times
                return self.presses
            case Bank(uid):
                who = self.seats[peer]
                fields = {"name": who.name, "player_id": who.player_id, "score": self.presses}
                self.host.write(partial(record, uid, game="tally", category="run", **fields))
            case Shout(text):
                self.shout = text
            case Flood():
                for _ in range(8):
                    peer.send(event("flood", "x" * 100_000))
            case Whereabouts():
                return os.getpid()
        return None

    @property
    def awake(self):
        return bool(self.seats)

    def tick(self, elapsed_ms):
        self.elapsed_ms += elapsed_ms
        for peer in self.seats:
            peer.send_latest(event("tick", self.elapsed_ms, len(self.seats), self.shout))

    def leave(self, peer):
        self.seats.pop(peer, None)

    def members(self):
        return list(self.seats.values())

    def remove(self, member_id):
        peer = next(peer for peer in self.seats if peer.id == member_id)
        del self.seats[peer]
        peer.close("removed", "You were removed.", final=True)

    def rename(self, member_id, name):
        for peer, member in self.seats.items():
            if member.id == member_id:
                self.seats[peer] = Member(member.id, name, player_id=member.player_id)

    def close(self, reason):
        self.closed_for = reason
