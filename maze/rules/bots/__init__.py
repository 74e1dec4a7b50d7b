"""Computer runners."""
