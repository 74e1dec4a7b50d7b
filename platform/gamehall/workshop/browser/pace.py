"""Tells the page whether to play a trial again, and with how much time."""

from time import perf_counter

from gamehall.workshop.trials.pace import more_patience


class Pace:
    def more_patience(self, patience: float) -> str:
        return str(more_patience(patience, perf_counter))
