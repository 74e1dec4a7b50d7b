from tests.classes.conftest import (  # noqa: F401
    ann,
    class_7b,
    club,
    new_class,
    new_teacher,
    teacher,
)
