from collections import Counter
from math import sqrt

import pytest
from msgspec.structs import asdict

from domain.core.prose import digests_in
from domain.core.refusal import Illegal
from domain.games.break_room.state import Incident, Phase, Workplace
from domain.mechanics.dice import HEADS
from projections.recap import as_markdown, recap_of
from projections.viewer import WATCHER
from services.conformance.table import Table

OPTIONS = [{"time_scale": 10}]
# The last slip sets off the count, which shows how many votes each seat got.
DISCLOSED = ["VoteCast.choice", "Cast.choice", "FoldedSlip.choice"]

A, B, C, D, E = range(5)
TAILS = 2
# Each round gives the slips of A, B and C.
LEVEL_ON_FIVE = [(B, A, A), (B, C, A), (B, C, A), (B, A, B)]
ALL_LEVEL = [(B, C, A)] * 4


def introduced(initials="ABC", **options):
    table = Table("break-room", len(initials), **options)
    table.send(0, "propose_workplace", workplace="theme_park")
    table.vote("yes")
    for seat, initial in enumerate(initials):
        table.send(seat, "create_character", name=initial, initial=initial)
    return table


def connected(initials="ABC", **options):
    return introduced(initials, **options).play_until(lambda state: state.phase is Phase.INCIDENT)


def pitching(initials="ABC", **options):
    table = connected(initials, **options)
    table.send(table.state.turn, "set_incident", incident="animal")
    return table


def ranting(**options):
    table = pitching(**options)
    table.send(A, "start_turn", action="rant")
    return table


def finish_speeches(table):
    speakers = []
    while table.state.phase is Phase.PITCHING:
        speakers.append(table.state.turn)
        table.send(speakers[-1], "start_turn", action="rant")
        table.send(speakers[-1], "pitch")
    return speakers


def throw_down(table, target, votes):
    accuser = table.state.turn
    table.send(accuser, "start_turn", action="throwdown", target=target)
    table.send(accuser, "pitch")
    table.send(target, "rebut")
    table.vote(votes)


def counted(rounds, rolls=(), **options):
    table = pitching(**options)
    for number, slips in enumerate(rounds, start=1):
        finish_speeches(table)
        table.script(*(rolls if number == 4 else ())).vote(dict(enumerate(slips)))
    return table


def flipped(*coins):
    table = counted(LEVEL_ON_FIVE, coin_ending=True)
    for coin in coins:
        table.script(coin).send(table.state.turn, "flip_coin")
    if not table.state.result:
        table.send(table.state.turn, "clock_out")
    return table


def rolled_a_six():
    table = connected()
    table.script(6).send(A, "set_incident")
    return table


def silent_throwdown():
    table = pitching()
    table.send(A, "start_turn", action="throwdown", target=B)
    table.wait(120)
    return table


def measures(table):
    return table.session.rules.measures(table.state)


def runs_out_after(table, seconds):
    """Whether the running timer is there a millisecond before that time, and gone at it."""
    (running,) = table.state.timers
    table.wait(seconds - 0.001)
    was_running = table.state.timers == (running,)
    table.wait(0.001)
    return was_running and running not in table.state.timers


def rewind(table, version):
    table.send(A, "rewind", version=version)
    table.vote("yes")


SCRIPTED = [
    rolled_a_six,
    silent_throwdown,
    lambda: flipped(TAILS, HEADS),
    lambda: flipped(TAILS, TAILS, TAILS),
]


def test_a_workplace_needs_every_yes():
    table = Table("break-room", 3)
    table.send(A, "propose_workplace", workplace={"own": "a lighthouse"})
    table.vote({B: "yes", C: "no"})
    assert table.state.workplace is None
    table.script(4).send(C, "propose_workplace")
    table.vote("yes")
    assert table.state.workplace is Workplace.DRAGON_SLAYERS


@pytest.mark.parametrize("initial", ["", "AB", "1", "A\n", "⟦"])
def test_an_initial_is_one_letter(initial):
    table = Table("break-room", 3).play_until(lambda state: state.workplace)
    assert "one letter" in table.refused(A, "create_character", initial=initial)


@pytest.mark.parametrize(("initials", "order"), [("ZaB", [1, 2, 0]), ("ZbB", [1, 2, 0])])
def test_the_earliest_initial_opens_every_round(initials, order):
    table = pitching(initials)
    for _ in range(4):
        assert finish_speeches(table) == order
        table.vote({A: B, B: C, C: A})


def test_the_connections_make_one_loop():
    table = introduced()
    table.refused(B, "connect", toward=C, text="From the lift.")
    table.send(A, "connect", toward=C)
    assert "not been reached" in table.refused(C, "connect", toward=A)
    table.send(C, "connect", toward=B, reply="So we did.")
    table.refused(B, "connect", toward=C)
    table.send(B, "connect", toward=A)
    assert "C remembers A too: So we did." in table.told()
    assert table.offered(A) >= {"set_incident"}


@pytest.mark.parametrize(("face", "incident"), list(enumerate(Incident, start=1)))
def test_the_incident_can_be_rolled(face, incident):
    table = connected()
    table.script(face).send(A, "set_incident")
    assert table.state.incident is incident


def test_a_six_makes_the_opener_invent_the_incident():
    table = rolled_a_six()
    table.refused(A, "set_incident", incident=None)
    table.refused(A, "set_incident", incident="animal")
    table.send(A, "set_incident", incident={"own": "The till sang."})
    assert table.state.round == 1


def test_only_a_throwdown_has_a_target_and_it_is_someone_else():
    table = pitching()
    for action, target in [("rant", B), ("throwdown", None), ("throwdown", A)]:
        table.refused(A, "start_turn", action=action, target=target)
    assert not table.state.timers


@pytest.mark.parametrize("scale", [1, 0.5, 10])
def test_each_round_has_its_limit_times_the_time_scale(scale):
    table = pitching(time_scale=scale)
    for seconds in (60, 30, 15, 5):
        table.send(A, "start_turn", action="throwdown", target=B)
        assert runs_out_after(table, seconds * scale)
        assert runs_out_after(table, seconds * scale), "the rebuttal has just as long"
        table.vote(A)
        finish_speeches(table)
        table.vote({A: C, B: C, C: A})
    assert (measures(table).turns_timed_out, measures(table).rebuttals_timed_out) == (4, 4)


def test_no_timer_runs_until_an_action_is_declared():
    table = pitching()
    table.wait(3_600)
    assert table.state.turn == A
    table.refused(A, "pitch")


def test_a_pitch_just_in_time_stops_the_timer():
    table = ranting()
    table.wait(59.999)
    table.send(A, "pitch")
    table.wait(600)
    assert (table.state.turn, table.state.speech.timed_out) == (B, False)


def test_a_pitch_at_the_deadline_is_refused_even_before_the_expiry_is_recorded():
    table = ranting()
    table.sandbox.now += 60_000
    with pytest.raises(Illegal, match="Time is up"):
        table.send(A, "pitch")
    table.wait(0)
    assert table.state.turn == B


def test_a_throwdown_is_judged_though_both_sides_ran_out_of_time():
    table = silent_throwdown()
    table.refused(B, "rebut")
    table.vote({C: B})
    assert (table.state.ineligible, table.state.turn) == ((A,), B)


@pytest.mark.parametrize("scale", [1, 3])
def test_a_pause_keeps_the_time_that_was_left(scale):
    table = ranting(time_scale=scale)
    for _ in range(2):
        table.wait(20)
        table.send(B, "pause")
        table.wait(1_000)
        assert "paused" in table.refused(A, "pitch")
        table.send(C, "resume")
    assert runs_out_after(table, 60 * scale - 40)


def test_a_second_pause_does_not_shorten_a_rebuttal():
    table = pitching()
    table.send(A, "start_turn", action="throwdown", target=B)
    table.wait(70)
    table.send(B, "x_card")
    table.wait(100)
    table.send(C, "pause")
    table.wait(100)
    table.send(A, "resume")
    assert runs_out_after(table, 50)


@pytest.mark.parametrize("scale", [1, 2])
def test_a_rewind_into_a_speech_gives_it_its_full_time_again(scale):
    table = ranting(time_scale=scale)
    declared = table.session.version
    table.wait(500)
    rewind(table, declared)
    assert (table.state.turn, table.state.speech.timed_out) == (A, False)
    assert runs_out_after(table, 60 * scale)


def test_a_timer_rewound_during_a_pause_starts_at_the_resume():
    table = ranting()
    declared = table.session.version
    table.wait(45)
    table.send(B, "pause")
    table.wait(300)
    rewind(table, declared)
    table.wait(300)
    table.send(B, "resume")
    assert runs_out_after(table, 60)


def test_a_rewind_to_before_the_declaration_leaves_no_timer():
    table = pitching()
    before = table.session.version
    table.send(A, "start_turn", action="rant")
    rewind(table, before)
    table.wait(600)
    assert (table.state.timers, table.state.speeches, table.state.turn) == ((), (), A)


def test_a_loser_gets_no_slips_until_the_next_round():
    table = pitching("ABCDE")
    finish_speeches(table)
    table.vote({A: B, B: A, C: A, D: A, E: A})
    throw_down(table, B, {C: B, D: B, E: A})
    recap = as_markdown(recap_of(table.session, WATCHER), table.sandbox.words)
    assert "2 for B and 1 for A. A loses to B, and can get no votes this round." in recap
    assert finish_speeches(table) == [B, C, D, E]
    table.refused(C, "vote", choice=A)
    table.refused(C, "vote", choice=C)
    table.vote({A: B, B: C, C: B, D: B, E: B})
    finish_speeches(table)
    table.vote({A: B, B: A, C: A, D: A, E: A})
    assert [slip.choice for slip in table.state.hat].count(A) == 8


def test_a_tied_throwdown_has_no_loser():
    table = pitching("ABCD")
    throw_down(table, B, {C: A, D: B})
    assert table.state.ineligible == ()


def test_a_seat_with_nobody_to_vote_for_is_skipped():
    table = pitching()
    throw_down(table, B, B)
    throw_down(table, A, A)
    assert table.state.ineligible == (A, B), "a later win does not restore A"
    finish_speeches(table)
    table.refused(A, "vote", choice=B)
    table.vote(C)
    assert [(slip.seat, slip.choice) for slip in table.state.hat] == [(A, C), (B, C)]


def test_nobody_goes_home_from_an_empty_hat():
    table = pitching()
    for target in (B, C, A) * 4:
        throw_down(table, target, table.state.turn)
    assert table.state.result == "nobody_went_home"
    assert measures(table).throwdowns_won_by_accuser == 12


def test_equal_totals_go_to_the_later_round():
    table = counted(LEVEL_ON_FIVE)
    assert table.state.ranking == [B, A, C]
    table.refused(A, "clock_out")
    table.send(B, "clock_out")
    assert table.state.result == "winner_went_home"
    assert measures(table).votes == {A: (2, 1, 1, 1), B: (1, 1, 1, 2), C: (0, 1, 1, 0)}
    assert measures(table).winning_margin == 0


def test_seats_level_in_every_round_roll_off():
    assert counted(ALL_LEVEL, rolls=(5, 2, 5, 1, 6)).state.ranking == [C, A, B]


@pytest.mark.parametrize(
    ("coins", "released", "result"),
    [
        ([HEADS], B, "winner_went_home"),
        ([TAILS, HEADS], A, "runner_up_went_home"),
        ([TAILS, TAILS, HEADS], C, "runner_up_went_home"),
        ([TAILS, TAILS, TAILS], None, "nobody_went_home"),
    ],
)
def test_the_coin_passes_down_the_ranking(coins, released, result):
    table = flipped(*coins)
    assert (table.state.released, table.state.result) == (released, result)
    assert measures(table).coin_flips == len(coins)


def test_a_seat_without_votes_never_gets_the_coin():
    table = counted([(B, A, A)] * 4, coin_ending=True)
    table.script(TAILS).send(A, "flip_coin")
    table.script(TAILS).send(B, "flip_coin")
    assert table.state.result == "nobody_went_home"


def test_the_coin_ending_has_the_odds_of_three_fair_flips():
    table, trials = counted(LEVEL_ON_FIVE, coin_ending=True), 400
    at_the_count = asdict(table.state)
    released = Counter(
        table.arrange(**at_the_count).play_out().state.released for _ in range(trials)
    )
    for seat, odds in {B: 1 / 2, A: 1 / 4, C: 1 / 8, None: 1 / 8}.items():
        assert released[seat] / trials == pytest.approx(
            odds, abs=4 * sqrt(odds * (1 - odds) / trials)
        )


def test_the_count_does_not_tell_who_cast_a_slip():
    def twin(slips):
        table = pitching("ABCD")
        for _ in range(4):
            finish_speeches(table)
            table.vote(slips)
        return table

    one, other = twin({A: C, B: D, C: D, D: C}), twin({A: D, B: C, C: D, D: C})
    assert one.state.standings
    for viewer in (C, D, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert one.known_to(A) != other.known_to(A)


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_invariants(seats):
    for state in Table("break-room", seats, seed=seats, time_scale=0.02).states():
        assert len(state.timers) <= 1
        for terms in state.ballots:
            if state.phase is Phase.SLIPS:
                assert not {vote.choice for vote in terms.votes} & set(state.ineligible)
    assert len({(slip.round, slip.seat) for slip in state.hat}) == len(state.hat)
    assert all(slip.choice != slip.seat for slip in state.hat)
    chain = [tie.seat for tie in state.connections]
    assert sorted(chain) == list(state.everyone)
    assert [tie.toward for tie in state.connections] == chain[1:] + chain[:1]
    assert len(state.speeches) == 4 * seats


def test_the_keepsake_does_not_repeat_the_story():
    table = pitching().play_out()
    state = table.state
    told = digests_in([state.speeches, state.connections, state.employees, state.parting_line])
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))
