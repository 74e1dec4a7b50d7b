"""Holds a pupil to what their teacher's focus allows. `gamehall.focus` says who that is."""

from gamehall.access.focus.allowances import Allowance, allowances
from gamehall.access.focus.targets import Target, open_in_focus

__all__ = ["Allowance", "Target", "allowances", "open_in_focus"]
