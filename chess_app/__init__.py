EXTRA_APPS = ["chess_app.tournaments", "chess_app.puzzles"]
