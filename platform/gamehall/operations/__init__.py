"""Running a hall: health, metrics, pruning and backups."""
