"""Swiss and round-robin tournaments, in the hall or on real boards."""
