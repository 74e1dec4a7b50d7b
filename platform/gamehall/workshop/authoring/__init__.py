"""A teacher's own lessons: writing, checking and sharing them. See docs/own-lessons.md."""
