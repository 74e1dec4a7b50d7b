EXTRA_APPS = [
    "chess_app.tournaments",
    "chess_app.puzzles",
    "chess_app.studies",
    "chess_app.showing",
    "chess_app.library",
    "chess_app.learn",
    "chess_app.puzzle_sets",
]
