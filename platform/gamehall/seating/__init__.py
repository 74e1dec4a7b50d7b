"""The live view of a lesson: a tile for each pupil, and a look at their code."""
