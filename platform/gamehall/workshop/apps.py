from gamehall.games import FeatureConfig


class WorkshopConfig(FeatureConfig):
    default = True
    name = "gamehall.workshop"
    label = "workshop"
