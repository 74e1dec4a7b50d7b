"""The pages of `gamehall.hosting`."""
