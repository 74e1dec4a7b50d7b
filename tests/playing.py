"""Plays the games by script, for the tests that cut across them."""

import time

from maze.rules.grid import Maze, cell_at
from maze.tests.drawings import strides, way_out
from maze.tests.sockets import stand


def run_out(socket, maze, user):
    """Runs to the exit at an honest pace, and returns the round's summary."""
    goals = way_out(Maze(maze), cell_at(user["x"], user["z"]))
    for x, z in strides((user["x"], user["z"]), goals):
        socket.emit("playerSendsUpdates", stand(user, x=x, z=z))
        time.sleep(0.05)
        for name, *arguments in socket.take_events():
            if name == "roundFinished":
                return arguments[2]
    return socket.expect("roundFinished")[2]
