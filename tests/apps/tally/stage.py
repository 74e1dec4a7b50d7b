from django import forms

from gamehall.live import rooms
from gamehall.live.moderation import ListMembers
from gamehall.night.stages import Mark, Progress, Stage
from tally.room import TallyRoom


class TallyForm(forms.Form):
    seconds = forms.IntegerField(min_value=1, initial=600)


class TallyStage(Stage):
    title = "Presence"
    rule = "Whoever is in the room scores, and the longest name wins."
    form = TallyForm

    def time_limit_s(self, settings):
        return settings["seconds"]

    def describe(self, settings):
        return f"{settings['seconds']} seconds"

    async def entrance(self, run, player_id):
        return f"/tally/?night={run.key}"

    def screen(self, run):
        return "/tally/"

    async def progress(self, run):
        members = await rooms.ask(TallyRoom.key(run.key), ListMembers())
        return Progress({m.player_id: Mark((len(m.name),), f"{len(m.name)} long") for m in members})

    async def close(self, run):
        await rooms.end(TallyRoom.key(run.key))
