"""What the games and features offer a class."""

from gamehall.games import features
from gamehall.games.class_hooks import Link


def running_for(class_id: int) -> list[Link]:
    return [link for feature in features() for link in feature.class_events(class_id)]
