"""The game's tasks for an assignment: leave so many notes. It uses only the public API."""

from collections import Counter

from gamehall.games.tasks import Attempt, Exhibit, Task, TaskGroup, TaskKind
from notes.models import Note

COUNTS = ("2", "10")


class NoteTasks(TaskKind):
    id = "notes"

    def offers(self, teacher, class_id):
        return [TaskGroup("Notes", self.find(COUNTS))]

    def find(self, keys):
        return [
            Task(kind=self, key=key, title=f"Leave {key} notes", url="/notes/")
            for key in keys
            if key in COUNTS
        ]

    def attempts(self, keys, player_ids):
        left = Counter(Note.objects.filter(player__in=player_ids).values_list("player", flat=True))
        return {
            (player_id, key): Attempt(is_done=count >= int(key), detail=f"{count} of {key}")
            for player_id, count in left.items()
            for key in keys
        }

    def exhibits(self, key, player_id):
        return [Exhibit("Their notes", "\n".join(map(str, Note.objects.filter(player=player_id))))]
