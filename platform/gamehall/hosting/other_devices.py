"""Whether the hall listens for other devices, or only for its own computer."""

from asgiref.sync import async_to_sync
from django.conf import settings
from django.utils.translation import gettext

from gamehall.access.revocation import connections
from gamehall.config.computer import change_computer_settings
from gamehall.refusal import Refused
from gamehall.web.addresses import ALL_DEVICES, THIS_COMPUTER, cause_of, is_loopback
from gamehall.web.node import this_node


def may_come_in() -> bool:
    bound_to = this_node.bound_to
    return bound_to is None or bool(settings.TRUSTED_PROXIES) or not is_loopback(bound_to[0])


def why_fixed() -> str:
    """Nothing if a page may change it."""
    if flag := this_node.flags.get("other_devices"):
        return fixed_by(flag)
    if this_node.listen_on is None or settings.REDIS_URL or settings.TRUSTED_PROXIES:
        return gettext("The server in front of the hall decides this.")
    return ""


def fixed_by(flag_or_variable: str) -> str:
    sentence = gettext("The hall was started with %(option)s, which decides this.")
    return sentence % {"option": flag_or_variable}


def let_in(other_devices: bool) -> None:
    """From now on, and at every later start. Raises `Refused`."""
    try:
        async_to_sync(_listen_on)(ALL_DEVICES if other_devices else THIS_COMPUTER)
    except OSError as error:
        raise Refused(
            "cannotListen",
            "The hall cannot open its port to other devices (%(cause)s). Stop it and start it "
            "again, and it takes another port.",
            cause=cause_of(error),
        ) from error
    change_computer_settings(settings.DATA_DIR, other_devices=other_devices)


async def _listen_on(host: str) -> None:
    assert this_node.listen_on is not None
    await this_node.listen_on(host)
    this_node.reached_at.clear()
    connections.check_reach()
