"""What the settings are made from: the backends, the data folder, the logs, and the checks."""
