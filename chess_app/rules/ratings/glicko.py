"""Glicko-2 on the scale that players know. Each game is a rating period of its own."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from glicko2.math import mu_to_rating, phi_to_rd, rating_to_mu, rd_to_phi, update_rating

MAX_DEVIATION = 350.0
PROVISIONAL_ABOVE = 110
"""A deviation. About ten games bring it down to this."""
IDLE_PERIOD_DAYS = 7


@dataclass(frozen=True, slots=True)
class Strength:
    rating: float = 1500.0
    deviation: float = MAX_DEVIATION
    volatility: float = 0.06

    def after(self, games: Iterable[tuple[Self, float]]) -> "Strength":
        """Each game is the opponent, and a score of 1, 0.5 or 0."""
        mu, phi, sigma = update_rating(
            rating_to_mu(self.rating),
            rd_to_phi(self.deviation),
            self.volatility,
            [(rating_to_mu(one.rating), rd_to_phi(one.deviation), score) for one, score in games],
        )
        return Strength(mu_to_rating(mu), min(phi_to_rd(phi), MAX_DEVIATION), sigma)

    def after_idling(self, days: float) -> Self:
        """Less is known of someone who has not played for a while."""
        growth = self.volatility * math.sqrt(max(0, days) / IDLE_PERIOD_DAYS)
        deviation = phi_to_rd(math.hypot(rd_to_phi(self.deviation), growth))
        return replace(self, deviation=min(deviation, MAX_DEVIATION))
