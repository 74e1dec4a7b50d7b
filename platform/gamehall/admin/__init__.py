"""The admin site, and what the games' own admin classes build on."""
