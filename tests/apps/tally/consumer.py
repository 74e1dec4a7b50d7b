import msgspec

from gamehall.identity.tickets import read_ticket
from gamehall.sockets import SocketIOConsumer, on
from tally.room import Bank, Enter, Flood, Press, Shout, TallyRoom, Whereabouts


class Auth(msgspec.Struct):
    ticket: str | None = None


class TallyConsumer(SocketIOConsumer):
    auth_type = Auth

    async def admit(self, auth):
        self.room = TallyRoom.key(self.query.get("room", "main"))
        ticket = read_ticket(auth.ticket) if auth.ticket else None
        await self.ask(self.room, Enter(ticket.name, ticket.player_id) if ticket else Enter("bot"))

    @on("press")
    async def press(self, times: int = 1):
        return await self.ask(self.room, Press(times))

    @on("bank")
    async def bank(self, uid: str):
        await self.ask(self.room, Bank(uid))

    @on("shout")
    async def shout(self, text: str):
        await self.tell(self.room, Shout(text))

    @on("flood")
    async def flood(self):
        await self.ask(self.room, Flood())

    @on("whereabouts")
    async def whereabouts(self):
        return await self.ask(self.room, Whereabouts())
