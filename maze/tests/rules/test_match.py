import pytest

from gamehall.refusal import Refused
from maze.rules.events import Admitted, Finished, Started
from maze.rules.grid import cell_at
from maze.rules.match import Phase
from maze.tests.drawings import HOOK, MatchDriver


@pytest.fixture
def game():
    return MatchDriver()


def come_back(game, member, to_play=True):
    game.match.reenter(member, member.name, to_play=to_play, now=game.now)


def killed(game):
    bo, ada = game.arm("Bo", (20, 5)), game.arm("Ada", (10, 5))
    assert game.shoot(ada, 20, 5).victim is bo
    return bo


def test_names_are_trimmed_and_twins_get_a_suffix_within_the_limit(game):
    typed = [" Ada ", "ada", "Ada", "x" * 25, "x" * 25, "<b>Ünal 밥</b>"]
    assert [game.enter(name).name for name in typed] == [
        *("Ada", "ada 2", "Ada 3", "x" * 25, "x" * 23 + " 2", "<b>Ünal 밥</b>")
    ]


@pytest.mark.parametrize("name", ["", "   ", "x" * 26, "a\0b", "a\nb", "\ud800"])
def test_a_bad_name_is_refused_and_takes_no_seat(game, name):
    with pytest.raises(Refused) as refusal:
        game.enter(name)
    assert refusal.value.code == "badName"
    assert list(game.match.members) == []


def test_a_full_room_refuses_players_and_takes_spectators():
    game = MatchDriver(seats=1)
    game.enter("Ada")
    sam = game.enter("Sam", to_play=False)
    for attempt in (lambda: game.enter("Bo"), lambda: come_back(game, sam)):
        with pytest.raises(Refused) as refusal:
            attempt()
        assert refusal.value.code == "roomFull"
    assert sam.is_spectator


def test_the_dead_keep_name_and_seat_and_run_again_three_seconds_after_the_death():
    game = MatchDriver(seats=2)
    bo = killed(game)
    assert game.match.members.free_seats() == 0
    assert game.enter("Bo", to_play=False).name == "Bo 2"
    game.match.take_events()
    come_back(game, bo)
    game.wait(2975)
    assert game.events(Admitted) == []
    game.wait(25)
    assert game.events(Admitted) == [Admitted(bo)]
    assert cell_at(*game.where(bo)) == HOOK.start
    assert game.match.race.runners[bo].is_shielded(game.now)


def test_the_dead_may_spectate_at_once_but_it_is_no_short_cut_back(game):
    bo = killed(game)
    come_back(game, bo, to_play=False)
    assert game.events(Admitted) == [Admitted(bo)]
    assert game.match.pose_of(bo).y > 5
    come_back(game, bo)
    assert game.runner_names() == ["Ada"]


def test_asking_to_play_while_running_changes_nothing(game):
    ada = game.arm("Ada", (20, 5))
    come_back(game, ada)
    assert game.where(ada) == (20, 5)
    assert not game.match.race.runners[ada].is_shielded(game.now)


def test_two_runners_who_reach_the_exit_in_one_tick_give_one_winner(game):
    ada, bo = (game.arm(name, (25, 5), (25, 15), (3, 15)) for name in ("Ada", "Bo"))
    game.move(ada, 2, 15)
    game.move(bo, 2, 15)
    assert [finish.winner for finish in game.events(Finished)] == [ada]
    assert (game.match.race.is_at_exit(ada), game.match.race.is_at_exit(bo)) == (True, False)
    assert (ada.wins, bo.wins) == (1, 0)


def test_the_play_of_the_game_is_the_last_eight_seconds_of_the_winner(game):
    game.walk(game.enter("Ada"), (5, 5), (25, 5), (25, 15), (2.4, 15))
    (finish,) = game.events(Finished)
    times = [time for time, _ in finish.play_of_the_game]
    assert (times[0], times[-1]) == (game.now - 8000, game.now)
    assert times == sorted(times)
    assert len(times) > 150
    assert finish.play_of_the_game[-1][1].x == pytest.approx(2.4)


def test_a_new_round_brings_the_living_and_latecomers_to_a_new_start_but_not_the_dead(game):
    killed(game)
    (ada,) = game.match.race.runners
    game.walk_out(ada)
    game.enter("Late")
    with pytest.raises(Refused, match="next round"):
        game.shoot(ada, 20, 15)
    game.wait(11_000)
    maze = game.match.race.maze
    assert game.events(Started) == [Started()]
    assert maze is not HOOK
    assert sorted(game.runner_names()) == ["Ada", "Late"]
    assert cell_at(*game.where(ada)) == maze.start
    assert game.move(ada, game.where(ada)[0] + 0.3, game.where(ada)[1])


def test_a_round_that_nobody_wins_ends_after_ten_minutes(game):
    game.walk(game.enter("Ada"), (5, 5), (15, 5), (5, 5))
    game.wait(600_000 - game.now)
    (finish,) = game.events(Finished)
    assert (finish.winner, finish.duration_ms, finish.play_of_the_game) == (None, 600_000, [])
    assert [tally.nearest_steps for tally in finish.tallies] == [9]


def test_a_dropped_runner_leaves_no_ghost_and_resumes_in_place(game):
    bo, ada = game.arm("Bo", (20, 5)), game.arm("Ada", (10, 5))
    game.match.drop(bo, game.now)
    assert game.runner_names() == ["Ada"]
    assert game.shoot(ada, 20, 5).victim is None
    game.wait(19_975)
    come_back(game, bo)
    game.wait(1000)
    assert (game.runner_names(), game.where(bo)) == (["Bo", "Ada"], (20, 5))


def test_a_held_seat_is_freed_after_twenty_seconds():
    game = MatchDriver(seats=1)
    game.match.drop(game.arm("Ada", (10, 5)), game.now)
    game.wait(19_975)
    assert game.match.members.free_seats() == 0
    game.wait(25)
    assert game.enter("Ada").name == "Ada"


def test_someone_who_drops_before_the_first_step_leaves_nothing_behind(game):
    game.match.drop(game.enter("Ada"), game.now)
    assert (list(game.match.members), game.match.race.tallies) == ([], {})


def test_a_match_of_two_rounds_warms_up_plays_them_and_is_over():
    game = MatchDriver(None, rounds=2, warm_up_ms=1000, round_limit_ms=2000, pause_ms=1000)
    ada = game.enter("Ada")
    place = game.where(ada)
    game.move(ada, place[0] + 0.1, place[1])
    assert game.where(ada) == place
    phases = []
    for _ in range(9):
        phases.append(game.match.phase)
        game.wait(1000)
    one_round = [Phase.RACE, Phase.RACE, Phase.PAUSE]
    assert phases == [Phase.WARM_UP, *one_round, *one_round, Phase.OVER, Phase.OVER]
