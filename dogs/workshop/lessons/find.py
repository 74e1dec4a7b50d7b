from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.towns import SHORT_SEARCH
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="find",
    title=_("Sniff it out"),
    paragraphs=[
        _(
            'People lose things in this street. `state["lostObjects"]` holds them, and `for` goes '
            "through them. Each has a `pos`, just like your dog, which picks up what it runs over."
        ),
        _(
            "Things turn up anywhere, so you cannot know the way in advance. Compare the thing's x "
            "with your own. Another seed gives other places: try a few."
        ),
    ],
    hint=_('If `thing_x < x`, the thing is to your left: `return "L"`.'),
    starter="""\
def turn(state):
    x, y = state["me"]["pos"]

    for thing in state["lostObjects"].values():
        thing_x, thing_y = thing["pos"]
        # $task
        return "R"

    return ""
""",
    comments={"task": _("Is the thing to the left of the dog, or to the right?")},
    map=SHORT_SEARCH,
    goal=_("Pick up three things, on average."),
    figure="picked",
    figure_name=_("Things picked up"),
    target=3,
)
