from tests.assignments.conftest import week  # noqa: F401
from tests.classes.conftest import (  # noqa: F401
    ann,
    class_7b,
    club,
    new_class,
    new_teacher,
    teacher,
)
