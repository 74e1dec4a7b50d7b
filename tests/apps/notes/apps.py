"""A game of another package that has a table."""

from gamehall.games import GameConfig


class NotesConfig(GameConfig):
    default = True
    name = "notes"
    title = "Notes"
    tagline = "Leave a note."
    url = "/notes/"

    def export_player(self, player):
        return player.note_set.count()

    def task_kinds(self):
        from notes.tasks import NoteTasks

        return [NoteTasks()]
