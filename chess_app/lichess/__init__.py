"""The Board and Bot API of lichess, so that programs written for it can play here."""
