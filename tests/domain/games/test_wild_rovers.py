import pytest

from domain.games.wild_rovers.state import Phase
from services.conformance.table import Table

SLUG = "wild-rovers"


def at_trial(seats=4, **options):
    return Table(SLUG, seats, **options).play_until(lambda state: state.phase is Phase.TRIAL)


def next_trial(table):
    table.send(1, "propose_plan")
    table.vote("yes")
    table.send(0, "reveal_trial")


def rescued():
    table = at_trial()
    table.send(1, "propose_plan")
    table.vote({0: "yes", 2: "yes", 3: "no"})
    table.send(0, "use_treat")
    return table


def given_up():
    table = at_trial()
    table.send(2, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [rescued, given_up]


@pytest.mark.parametrize(("seats", "counts"), [(5, (4, 4, 8, 1)), (6, (5, 5, 10, 2))])
def test_the_table_size_sets_dogs_trials_tricks_and_treats(seats, counts):
    state = at_trial(seats).state
    tricks = sum(len(dog.unused) for dog in state.dogs.values())
    assert (len(state.dogs), len(state.have_written), tricks, len(state.treats)) == counts


def test_any_seat_can_be_the_owner_and_write_a_trial_too():
    state = at_trial(owner=2, owner_writes_trial=True).state
    assert sorted(state.dogs) == [0, 1, 3]
    assert len(state.have_written) == 4


def test_a_dog_uses_one_trick_in_a_trial_and_each_only_once():
    table = at_trial()
    table.send(1, "use_trick", trick="best")
    assert "at most one" in table.refused(1, "use_trick", trick="worst")
    next_trial(table)
    assert "already used" in table.refused(1, "use_trick", trick="best")
    table.send(1, "use_trick", trick="worst")
    assert table.state.dogs[1].unused == []


def test_a_hoarded_trick_holds_up_the_plan():
    table = at_trial()
    table.send(1, "use_trick")
    table.send(2, "use_trick")
    next_trial(table)
    assert table.state.hoarders == [3]
    why = table.refused(1, "propose_plan")
    named = [seat for seat in (1, 2, 3) if table.words(table.state.names[seat]) in why]
    assert named == [3]
    assert "propose_plan" not in table.offered(1)
    table.send(3, "use_trick")
    table.send(1, "propose_plan")
    assert "use_trick" not in table.offered(2)


def test_a_treat_saves_a_rejected_plan_once():
    table = rescued()
    assert [(trial.rejections, trial.overcome) for trial in table.state.trials] == [(1, True)]
    table.send(0, "reveal_trial")
    table.play_until(lambda state: state.ballots)
    table.refused(0, "use_treat", treat=0)


def test_a_treat_needs_a_plan_and_drops_its_vote():
    table = at_trial()
    table.refused(0, "use_treat", treat=0)
    table.send(1, "propose_plan")
    table.send(0, "use_treat")
    assert not table.state.ballots
    assert table.state.trials[0].overcome


def test_the_pack_may_give_up():
    assert given_up().state.result == "still_lost"


def with_secrets(treat="a whistle", trick="digging", trial="a goose"):
    table = Table(SLUG, 4)
    table.send(0, "create_owner", treats=[treat])
    for seat in (1, 2, 3):
        table.send(seat, "create_dog", best_trick=trick if seat == 1 else "sitting")
    for seat in (1, 2, 3):
        table.send(seat, "write_trial", trial=trial if seat == 2 else "a cat")
    return table


@pytest.mark.parametrize(("secret", "keeper"), [("treat", 0), ("trick", 1), ("trial", 2)])
def test_a_secret_is_known_to_its_own_seat_alone(secret, keeper):
    one, other = with_secrets(), with_secrets(**{secret: "something else"})
    for viewer in (0, 1, 2, 3, None):
        assert (one.known_to(viewer) == other.known_to(viewer)) == (viewer != keeper)


def test_a_trick_is_shown_to_all_once_used():
    table = with_secrets().play_until(lambda state: state.phase is Phase.TRIAL)
    table.send(1, "use_trick", trick="best")
    assert "digging (used in Trial 1)" in str(table.view()["board"])


@pytest.mark.parametrize("seats", [4, 8])
def test_no_trial_goes_missing_and_every_trick_is_used(seats):
    table = at_trial(seats)
    for state in table.states():
        assert state.hats["main"].size + len(state.trials) == seats - 1
        assert all(trial.overcome for trial in state.trials[:-1])
        assert state.phase is Phase.TRIAL or not state.hoarders
    assert table.state.result == "found_home"
    assert sum(table.session.rules.measures(table.state).tricks) == 2 * (seats - 1)
