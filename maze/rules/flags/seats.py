"""A place in a team, and the runner that lives in it."""

from dataclasses import dataclass

from gamehall.refusal import Refused
from maze.rules.grid import Grid
from maze.rules.poses import Pose
from maze.rules.runners import BUDGET_PER_S, SPEED_PER_S, Runner

SLOW_PACE = 0.75
"""The share of full speed that is left to a runner who carries a flag or recharges."""
RECHARGE_MS = 2_500
SHIELD_MS = 3_000


class TeamRunner(Runner):
    """Its shield runs out by the clock, or with its first shot."""

    def __init__(self, arena: Grid, pose: Pose, now: int) -> None:
        super().__init__(arena, pose, now)
        self.is_carrying = False
        self._shielded_until = now + SHIELD_MS

    def recharge_ms(self, now: int) -> int:
        """How long it is until the runner can fire again."""
        return max(0, self._charged_at - now)

    def speed_per_s(self, now: int) -> float:
        is_slow = self.is_carrying or now < self._charged_at
        return SPEED_PER_S * SLOW_PACE if is_slow else SPEED_PER_S

    def step_to(self, pose: Pose, now: int) -> bool:
        self._budget_per_s = BUDGET_PER_S * self.speed_per_s(now) / SPEED_PER_S
        return super().step_to(pose, now)

    def discharge(self, now: int) -> None:
        if self.is_carrying:
            raise Refused("carrying", "You cannot fire while you carry the flag.")
        if now < self._charged_at:
            raise Refused("recharging", "You can fire once in 2.5 seconds.")
        self._charged_at = now + RECHARGE_MS
        # The shield lasts through this instant, so the order of simultaneous shots is no matter.
        self._shielded_until = min(self._shielded_until, now + 1)


@dataclass(eq=False, slots=True)
class Seat:
    number: int
    side: int
    runner: TeamRunner | None = None
    """None from a hit until `returns_at`."""
    returns_at: int = 0

    def living_runner(self) -> TeamRunner:
        if self.runner is None:
            raise Refused("notRunning", "Only a living runner can do that.")
        return self.runner
