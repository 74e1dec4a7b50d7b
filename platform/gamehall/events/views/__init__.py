"""The pages that every kind of event has, and what they send."""

from gamehall.events.views.pages import page_setup
from gamehall.events.views.planning import EventForm, plan_event

__all__ = ["EventForm", "page_setup", "plan_event"]
