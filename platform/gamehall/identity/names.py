"""What a name may be. Free of Django, so that rules can use it."""

import unicodedata

from gamehall.refusal import Refused

MAX_NAME_LENGTH = 20


def parse_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Trim a typed name. Any script is welcome, and markup is only text; control codes are not."""
    name = text.strip()
    if not 1 <= len(name) <= max_length:
        raise Refused("badName", f"A name has 1 to {max_length} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refused("badName", "A name cannot hold control characters.")
    return name
