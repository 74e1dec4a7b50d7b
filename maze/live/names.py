"""The name under which a client joins."""

from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.names import parse_name
from gamehall.identity.tickets import Ticket
from maze.rules.members import MAX_NAME_LENGTH


def runner_name(typed: str, ticket: Ticket | None = None) -> str:
    """A hall name is not parsed again, because it may be older than the rule for names."""
    if ticket and (ticket.name_is_locked or typed == ticket.name):
        return ticket.name
    name = parse_name(typed, MAX_NAME_LENGTH)
    refuse_blocked_words(name)
    return name
