"""The teacher's pages, and what a pupil's editor sends."""
