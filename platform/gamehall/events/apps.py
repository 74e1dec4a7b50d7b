from gamehall.games import FeatureConfig


class EventsConfig(FeatureConfig):
    default = True
    name = "gamehall.events"
