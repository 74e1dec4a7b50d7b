from itertools import count
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from gamehall.identity.keys import create_account, create_key
from gamehall.identity.models import Player
from gamehall.identity.players import player_of_account
from gamehall.refusal import Refused


class Command(BaseCommand):
    help = "Print a new key for an account, which is made if there is none."
    requires_system_checks = ()
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--bot", action="store_true", help="The account is a bot's.")

    def handle(self, *args: Any, username: str, bot: bool, **options: Any) -> None:
        try:
            with transaction.atomic():
                player = _find_or_create(username, bot)
                names = (f"Command line {number}" for number in count(1))
                free = next(name for name in names if not player.keys.filter(name=name).exists())
                secret = create_key(player, free)
        except Refused as refusal:
            raise CommandError(refusal.message) from refusal
        self.stdout.write(secret)


def _find_or_create(username: str, is_bot: bool) -> Player:
    users = User.objects.filter(username=username) or User.objects.filter(username__iexact=username)
    if not users:
        return create_account(username, is_bot=is_bot)
    player = player_of_account(users[0])
    if is_bot and not player.is_bot:
        raise CommandError(f"{username} is a person's account. Choose another name for the bot.")
    return player
