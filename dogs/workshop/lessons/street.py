from django.utils.translation import gettext_lazy as _

from dogs.workshop.lessons.towns import EMPTY_STREET
from gamehall.games.simulation import Lesson

LESSON = Lesson(
    id="street",
    title=_("Run to the end of the street"),
    paragraphs=[
        _("Ten times a second, the game calls your function `turn` and asks: which way?"),
        _(
            'You answer with `return`. `"L"` is left, `"R"` is right, `"U"` is up, `"D"` is down, '
            'and `""` is stop. Press Run to see what your dog does. Then change its answer.'
        ),
    ],
    hint=_('The office is on the right. Put an R between the quotes: `return "R"`.'),
    starter="""\
def turn(state):
    # $task
    return ""
""",
    comments={"task": _("Which way should the dog run?")},
    map=EMPTY_STREET,
    goal=_("Stand at the office when the time is up."),
    figure="atOffice",
    figure_name=_("At the office"),
    is_yes_or_no=True,
    target=1,
)
