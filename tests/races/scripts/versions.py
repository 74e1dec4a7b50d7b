from tests.races.racing import form
from tests.races.routes import fill, script


@script("/workshop/<slug:label>/versions/delete")
def delete(pupil, route):
    pupil.post("/workshop/dogs/versions", name="one", source="def turn(state): pass")
    versions = "select id from workshop_version where player_id = ?"
    [(version,)] = pupil.hall.sql(versions, pupil.id)
    return form(fill(route, "dogs"), id=version).changing(pupil.hall, versions, pupil.id)
