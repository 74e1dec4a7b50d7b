"""Builds the Windows download on Linux. docs/windows.md describes it."""
