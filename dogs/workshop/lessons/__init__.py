from dogs.workshop.lessons.basics import (
    corner,
    curfew,
    fetch,
    roundabout,
    route,
    shadow,
    street,
    timetable,
)
from dogs.workshop.lessons.programs import errands, find, house, nearest, patrol, signposts, typos
from dogs.workshop.lessons.teams import hunt, league, pack, share

LESSONS = [
    each.LESSON
    for each in (
        *(street, timetable, corner, roundabout, shadow, curfew, route, fetch),
        *(find, nearest, errands, house, signposts, patrol, typos),
        *(pack, share, hunt, league),
    )
]
