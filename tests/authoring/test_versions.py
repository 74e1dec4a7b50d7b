"""The versions that the hall keeps of a pupil's code for a teacher's own lesson."""

from tests.authoring.clients import editor_of, set_lesson


def test_one_is_named_after_its_lesson(teacher, class_7b, ann):
    lesson, _assignment = set_lesson(teacher, class_7b, title="School yard")
    token = ann.client.get(editor_of(lesson)).context["work"]["token"]
    ann.client.post("/workshop/draft", {"token": token, "source": "# put aside"})
    [version] = ann.client.get(editor_of(lesson)).context["work"]["versions"]
    assert version["name"].startswith("School yard, kept on")
