"""Which Stockfish the hall takes."""

import pytest

from chess_app.engine import binary
from chess_app.engine.binary import find_stockfish


@pytest.fixture
def put(tmp_path, monkeypatch):
    """Makes an executable file on a machine that has only the folders bin/ and engine/."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(binary, "USUAL_FOLDERS", ())
    monkeypatch.setattr(binary, "BUNDLED", tmp_path / "engine")

    def put(name):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        file.touch(mode=0o755)
        return str(file)

    return put


def test_the_bundled_script_runs_under_the_node_beside_it(put):
    put("bin/node")
    bundled = [put("engine/node"), put("engine/stockfish.js")]
    assert find_stockfish() == bundled


@pytest.mark.parametrize("native", ["bin/stockfish", "engine/stockfish"])
def test_a_native_stockfish_wins_over_the_bundled_one(put, native):
    put("engine/node"), put("engine/stockfish.js")
    program = put(native)
    assert find_stockfish() == [program]


def test_a_named_program_or_script_wins_over_both(put):
    put("bin/stockfish"), put("engine/node"), put("engine/stockfish.js")
    program, node, script = put("own/fish"), put("bin/node"), put("own/fish.js")
    assert find_stockfish(program) == [program]
    assert find_stockfish(script) == [node, script]


def test_a_name_that_is_wrong_finds_no_other_engine(put):
    program = put("bin/stockfish")
    put("bin/node")
    assert find_stockfish(f"{program}-17") is None
    assert find_stockfish(f"{program}.js") is None


def test_a_script_without_node_is_no_engine(put):
    put("engine/stockfish.js")
    assert find_stockfish() is None
