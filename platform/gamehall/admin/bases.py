"""Where games import what their own admin classes build on."""

from gamehall.admin.log import log_moderation
from gamehall.admin.records import RecordAdmin, link_to_player
from gamehall.admin.results import ResultAdmin

__all__ = ["RecordAdmin", "ResultAdmin", "link_to_player", "log_moderation"]
