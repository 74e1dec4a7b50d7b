"""The pages of puzzle sets."""
