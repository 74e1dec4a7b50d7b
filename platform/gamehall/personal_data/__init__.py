"""All that the hall holds of one player: the one path each to export, rename, ban and delete."""
