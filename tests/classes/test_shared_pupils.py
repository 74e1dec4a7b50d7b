"""Of a pupil who is also in another teacher's class, a teacher sees only their own part."""

from gamehall.classes.membership import shared_pupils


def test_a_pupil_is_shared_unless_every_teacher_teaches_the_other_class(ann, club, teacher):
    def shared():
        return shared_pupils(ann.classroom), shared_pupils(club)

    assert shared() == ({ann.pk}, {ann.pk})
    club.teachers.add(teacher.user)
    assert shared() == (set(), {ann.pk})
    ann.classroom.teachers.add(club.teacher.user)
    assert shared() == (set(), set())


def test_a_class_without_a_teacher_counts_as_the_superusers(ann, club, admin_user):
    club.teachers.clear()
    assert (shared_pupils(ann.classroom), shared_pupils(club)) == ({ann.pk}, {ann.pk})
    for teachers in ([admin_user], []):
        ann.classroom.teachers.set(teachers)
        assert (shared_pupils(ann.classroom), shared_pupils(club)) == (set(), set())
