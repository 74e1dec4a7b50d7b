"""What the settings are made from: the backends, the data folder, the hosts and the logs."""
