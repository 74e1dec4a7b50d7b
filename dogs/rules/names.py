"""The API takes nearly any text as a dog's name. Pages show only what the hall's rule allows."""

from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

MAX_NAME_LENGTH = 100


def fit_to_show(name: str) -> str:
    """Empty for a name that is blank, or that could pass for something it is not."""
    try:
        return parse_name(name, MAX_NAME_LENGTH)
    except Refused:
        return ""
