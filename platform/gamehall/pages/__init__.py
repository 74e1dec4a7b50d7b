"""The hall's own pages, which put several features side by side."""
