"""Who hears that a grid has changed."""

from testkit.sockets import BareSocket
from tests.assignments.clients import STREET
from tests.assignments.school import RunningClass
from tests.focus.lessons import cookie_header


def follow(hall, client, class_id, grid):
    path = f"/assignments/socket.io/?class={class_id}&assignment={grid.split('/')[-2]}"
    socket = BareSocket(hall, path, handshake=False, additional_headers=cookie_header(client))
    socket.wire.send("40")
    return socket


def test_only_its_teacher_hears_of_a_pass(hall):
    taught, other = RunningClass(hall, "Ann"), RunningClass(hall, "Bo")
    grid = taught.set_work(STREET)
    for client, class_id in ((taught.pupils["Ann"], taught.id), (other.teacher, other.id)):
        with follow(hall, client, class_id, grid) as socket:
            assert "notFound" in socket.read()
    with follow(hall, taught.teacher, taught.id, grid) as socket:
        before = socket.expect("changed")
        taught.claim_pass("Ann", "pass\n")
        assert socket.expect("changed") != before
