"""What a teacher's page says that its board shows."""

from typing import Annotated, Literal

import msgspec

from chess_app.rules.annotated.tree import Shape
from chess_app.rules.positions import parse_fen
from chess_app.showing.models import MAX_ID_LENGTH

Id = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]+\Z", max_length=MAX_ID_LENGTH)]


class Shown(msgspec.Struct, rename="camel"):
    """A socket's frame bounds the comment and the shapes."""

    fen: Annotated[str, msgspec.Meta(max_length=100)]
    last_move: Annotated[str, msgspec.Meta(pattern=r"\A(([a-h][1-8]){2}[qrbn]?)?\Z")] = ""
    shapes: list[Shape] = []
    comment: str = ""
    bottom: Literal["w", "b"] = "w"

    def as_fields(self) -> dict[str, str]:
        """Those of a `Showing`. Raises `Refused` for a position that no board can show."""
        return {
            "fen": parse_fen(self.fen).fen(),
            "last_move": self.last_move,
            "shapes": " ".join(dict.fromkeys(self.shapes)),
            # PostgreSQL cannot store a NUL.
            "comment": self.comment.replace("\0", ""),
            "bottom": self.bottom,
        }
