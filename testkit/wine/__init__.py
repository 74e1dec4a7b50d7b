"""The Windows download on a laptop that is Wine. docs/windows.md says what that can show."""
