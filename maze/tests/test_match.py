import pytest

from gamehall.refusal import Refused
from maze.rules.events import Admitted, Finished, Started
from maze.rules.grid import cell_at
from maze.rules.match import Phase
from maze.rules.members import MAX_SPECTATORS
from maze.tests.drawings import HOOK, Table


@pytest.fixture
def table():
    return Table()


def come_back(table, member, to_play=True):
    table.match.reenter(member, member.name, to_play=to_play, now=table.now)


def killed(table):
    bo, ada = table.arm("Bo", (20, 5)), table.arm("Ada", (10, 5))
    assert table.shoot(ada, 20, 5).victim is bo
    return bo


def test_names_are_trimmed_and_twins_get_a_suffix_within_the_limit(table):
    typed = [" Ada ", "ada", "Ada", "x" * 25, "x" * 25, "<b>Ünal 밥</b>"]
    assert [table.enter(name).name for name in typed] == [
        *("Ada", "ada 2", "Ada 3", "x" * 25, "x" * 23 + " 2", "<b>Ünal 밥</b>")
    ]


@pytest.mark.parametrize("name", ["", "   ", "x" * 26, "a\0b", "a\nb", "\ud800"])
def test_a_bad_name_is_refused_and_takes_no_seat(table, name):
    with pytest.raises(Refused) as refusal:
        table.enter(name)
    assert refusal.value.code == "badName"
    assert list(table.match.members) == []


def test_a_full_room_refuses_players_and_at_last_spectators():
    table = Table(seats=1)
    table.enter("Ada")
    watchers = [table.enter("Sam", to_play=False) for _ in range(MAX_SPECTATORS)]
    for attempt in (
        lambda: table.enter("Bo"),
        lambda: come_back(table, watchers[0]),
        lambda: table.enter("Sam", to_play=False),
    ):
        with pytest.raises(Refused) as refusal:
            attempt()
        assert refusal.value.code == "roomFull"
    assert watchers[0].is_spectator


def test_the_dead_keep_name_and_seat_and_run_again_three_seconds_after_the_death():
    table = Table(seats=2)
    bo = killed(table)
    assert table.match.members.free_seats() == 0
    assert table.enter("Bo", to_play=False).name == "Bo 2"
    table.match.take_events()
    come_back(table, bo)
    table.wait(2975)
    assert table.events(Admitted) == []
    table.wait(25)
    assert table.events(Admitted) == [Admitted(bo)]
    assert cell_at(*table.where(bo)) == HOOK.start
    assert table.match.race.runners[bo].is_shielded(table.now)


def test_the_dead_may_spectate_at_once_but_it_is_no_short_cut_back(table):
    bo = killed(table)
    come_back(table, bo, to_play=False)
    assert table.events(Admitted) == [Admitted(bo)]
    assert table.match.pose_of(bo).y > 5
    come_back(table, bo)
    assert table.runner_names() == ["Ada"]


def test_asking_to_play_while_running_changes_nothing(table):
    ada = table.arm("Ada", (20, 5))
    come_back(table, ada)
    assert table.where(ada) == (20, 5)
    assert not table.match.race.runners[ada].is_shielded(table.now)


def test_two_runners_who_reach_the_exit_in_one_tick_give_one_winner(table):
    ada, bo = (table.arm(name, (25, 5), (25, 15), (3, 15)) for name in ("Ada", "Bo"))
    table.move(ada, 2, 15)
    table.move(bo, 2, 15)
    assert [finish.winner for finish in table.events(Finished)] == [ada]
    assert (table.match.race.is_at_exit(ada), table.match.race.is_at_exit(bo)) == (True, False)
    assert (ada.wins, bo.wins) == (1, 0)


def test_the_play_of_the_game_is_the_last_eight_seconds_of_the_winner(table):
    table.walk(table.enter("Ada"), (5, 5), (25, 5), (25, 15), (2.4, 15))
    (finish,) = table.events(Finished)
    times = [time for time, _ in finish.play_of_the_game]
    assert (times[0], times[-1]) == (table.now - 8000, table.now)
    assert times == sorted(times)
    assert len(times) > 150
    assert finish.play_of_the_game[-1][1].x == pytest.approx(2.4)


def test_a_new_round_brings_the_living_and_latecomers_to_a_new_start_but_not_the_dead(table):
    killed(table)
    (ada,) = table.match.race.runners
    table.walk_out(ada)
    table.enter("Late")
    with pytest.raises(Refused, match="next round"):
        table.shoot(ada, 20, 15)
    table.wait(11_000)
    maze = table.match.race.maze
    assert table.events(Started) == [Started()]
    assert maze is not HOOK
    assert sorted(table.runner_names()) == ["Ada", "Late"]
    assert cell_at(*table.where(ada)) == maze.start
    assert table.move(ada, table.where(ada)[0] + 0.3, table.where(ada)[1])


def test_a_round_that_nobody_wins_ends_after_ten_minutes(table):
    table.walk(table.enter("Ada"), (5, 5), (15, 5), (5, 5))
    table.wait(600_000 - table.now)
    (finish,) = table.events(Finished)
    assert (finish.winner, finish.duration_ms, finish.play_of_the_game) == (None, 600_000, [])
    assert [tally.nearest_steps for tally in finish.tallies] == [9]


def test_a_dropped_runner_leaves_no_ghost_and_resumes_in_place(table):
    bo, ada = table.arm("Bo", (20, 5)), table.arm("Ada", (10, 5))
    table.match.drop(bo, table.now)
    assert table.runner_names() == ["Ada"]
    assert table.shoot(ada, 20, 5).victim is None
    table.wait(19_975)
    come_back(table, bo)
    table.wait(1000)
    assert (table.runner_names(), table.where(bo)) == (["Bo", "Ada"], (20, 5))


def test_a_held_seat_is_freed_after_twenty_seconds():
    table = Table(seats=1)
    table.match.drop(table.arm("Ada", (10, 5)), table.now)
    table.wait(19_975)
    assert table.match.members.free_seats() == 0
    table.wait(25)
    assert table.enter("Ada").name == "Ada"


def test_someone_who_drops_before_the_first_step_leaves_nothing_behind(table):
    table.match.drop(table.enter("Ada"), table.now)
    assert (list(table.match.members), table.match.race.tallies) == ([], {})


def test_a_match_of_two_rounds_warms_up_plays_them_and_is_over():
    table = Table(None, rounds=2, warm_up_ms=1000, round_limit_ms=2000, pause_ms=1000)
    ada = table.enter("Ada")
    place = table.where(ada)
    table.move(ada, place[0] + 0.1, place[1])
    assert table.where(ada) == place
    phases = []
    for _ in range(9):
        phases.append(table.match.phase)
        table.wait(1000)
    one_round = [Phase.RACE, Phase.RACE, Phase.PAUSE]
    assert phases == [Phase.WARM_UP, *one_round, *one_round, Phase.OVER, Phase.OVER]
