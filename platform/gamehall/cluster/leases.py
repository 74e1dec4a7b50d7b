"""Who owns which room. Every time here is PostgreSQL's, so the nodes' clocks need not agree."""

from collections.abc import Callable, Collection
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models.functions import Now

from gamehall.cluster.models import Lease

RENEWALS_PER_LEASE = 8


class LeaseLost(Exception):
    """A write came from a node that no longer owns its room."""


def renewal_s() -> float:
    """The time between two renewals, and between two heartbeats of a node."""
    return float(settings.LEASE_S) / RENEWALS_PER_LEASE


def claim(room: str, node: str, *, take_over: bool) -> Lease:
    """The room's lease, which is this node's if there was none or, to `take_over`, it expired."""
    if take_over:
        Lease.objects.filter(room=room, expires__lt=Now()).delete()
    terms = {"node": node, "expires": Now() + timedelta(seconds=settings.LEASE_S)}
    return Lease.objects.get_or_create(room=room, defaults=terms)[0]


@transaction.atomic
def renew(epochs: Collection[int]) -> set[int]:
    """Extend leases, also expired ones that nobody took. Returns those that are still held."""
    held = Lease.objects.filter(epoch__in=epochs)
    held.update(expires=Now() + timedelta(seconds=settings.LEASE_S))
    return set(held.values_list("epoch", flat=True))


def held_rooms() -> list[str]:
    return list(Lease.objects.filter(expires__gte=Now()).values_list("room", flat=True))


def release(epoch: int) -> None:
    Lease.objects.filter(epoch=epoch).delete()


def run_fenced(epoch: int, job: Callable[[], object]) -> None:
    """Run a job, inside the writer's transaction, while the lease's row is locked."""
    if not Lease.objects.select_for_update().filter(epoch=epoch).exists():
        raise LeaseLost(f"The lease of epoch {epoch} has gone to another node.")
    job()


def forget_abandoned() -> None:
    """Delete the leases of dead nodes' rooms that nobody has asked for since."""
    Lease.objects.filter(expires__lt=Now() - timedelta(days=1)).delete()
