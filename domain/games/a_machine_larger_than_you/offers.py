"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Fields, Kind, ListOf, Offer, SomeOf, listing, who
from domain.core.holes import AnyOf, Between, OneOf, flag, optional, seat_in
from domain.games.a_machine_larger_than_you import challenges, gears, service
from domain.games.a_machine_larger_than_you.board import _gears_of
from domain.games.a_machine_larger_than_you.gears import GearStep, HopeStep, TyrannyStep
from domain.games.a_machine_larger_than_you.lists import SKILLS, USES, Action, Blow, Hand, Position
from domain.games.a_machine_larger_than_you.state import (
    BONDS,
    FEWEST_WINS,
    MOST_WINS,
    Bond,
    Challenge,
    Machine,
    Phase,
    Result,
    Verdict,
)

MOST_STEPS = 20
MOST_EVIDENCE = MOST_ROUNDS_BY_HAND = 100
MOST_CHALLENGES = 500
_USUAL_SCENES = 7

# A command that fits no offer is refused in the words of any of them, so each gives the whole rule.
_OFFICER_RULE = (
    "Unmatched and Talented are two different actions of your position, and the other two come"
    " from outside it."
)
_STEP_RULE = (
    "A step moves Tyranny, an unbroken officer’s Hope, or a Gear of one of their remaining Bonds."
    " Say what becomes of a Bond when you turn a Gear that is at 1, and only then."
)


def offers(state: Machine, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.ENLISTING:
        if seat in state.players and seat not in state.officers:
            yield from map(_officer, Position)
    elif state.challenge:
        if seat in state.ballots[0].waiting and seat not in state.challenge.automatic:
            yield _throw(state.challenge)
    elif seat == GAME_MASTER:
        yield from _game_master(state)
    elif state.phase is Phase.RESISTING and not state.scene and seat in state.unbroken:
        yield _want(state, seat)


def _throw(challenge: Challenge) -> Offer:
    hands = {each.value: each.label for each in Hand if len(challenge.rounds) < MOST_ROUNDS_BY_HAND}
    choices = {**hands, "auto": "leave the rest to chance"}
    why = f"After {MOST_ROUNDS_BY_HAND} rounds, the rest are left to chance."
    return Offer(challenges.Throw, hand=OneOf(choices, why, lean={"auto": 2}))


def _officer(position: Position) -> Offer:
    own = OneOf(SKILLS[position], _OFFICER_RULE, hints=USES)
    outside = OneOf((each for each in Action if each not in own.values), _OFFICER_RULE, hints=USES)
    offer = Offer(
        service.CreateOfficer,
        position=OneOf([position], _OFFICER_RULE),
        unmatched=own,
        talented=own,
        others=SomeOf(outside, 2, 2, _OFFICER_RULE),
        bonds=ListOf(Fields(Bond), BONDS, BONDS, "An officer has exactly three Bonds."),
    )
    offer = offer.where(lambda officer: officer.unmatched is not officer.talented, _OFFICER_RULE)
    skills = listing(each.label for each in SKILLS[position])
    return offer.labelled(f"Serve in {position.label}").described(
        f"Make an officer trained in {skills}. You pick two more actions, are Bad at the rest, and"
        " name three people you love."
    )


def _want(state: Machine, seat: int) -> Offer:
    officer = state.officers[seat]
    bonds = officer.bonds_left if officer.has_free_time else {}
    why = (
        "You may visit a Bond who is still here, if you have faced a Challenge since your last"
        " visit."
    )
    visit = OneOf(
        {None: "It is not a visit", **bonds}, why, hints=_gears_of(state, seat), lean={None: 9}
    )
    offer = Offer(service.StateWant, visit=visit)
    return offer.of_kind(Kind.EXTRA).weighing(0.02) if seat in state.wants else offer


def _game_master(state: Machine) -> Iterator[Offer]:
    if state.phase is Phase.WORKDAY:
        yield (
            Offer(service.DiscloseEvidence)
            if state.scene
            else Offer(service.FrameScene, seat=None).described(
                "Open on a dull working day, with every officer on duty."
            )
        )
    elif state.phase is Phase.CLOSING:
        yield Offer(
            service.EndGame, result=OneOf([None], "Everyone is broken, so the result is settled.")
        )
    else:
        yield from _in_scene(state) if state.scene else _between_scenes(state)
        yield _adjustment(state).weighing(
            5 if state.gears_owed else 0.1 if state.challenged_this_scene else 0.01
        )
        yield _ending(state)


def _between_scenes(state: Machine) -> Iterator[Offer]:
    why = "A scene is framed for an officer who has stated a want."
    yield Offer(service.FrameScene, seat=seat_in(sorted(state.wants), why))


def _in_scene(state: Machine) -> Iterator[Offer]:
    if len(state.challenges) < MOST_CHALLENGES:
        yield _challenge(state)
    if len(state.evidence) < MOST_EVIDENCE:
        yield Offer(service.DiscloseEvidence).of_kind(Kind.EXTRA).weighing(0.1)
    if not state.gears_owed:
        yield Offer(service.CutScene)


def _challenge(state: Machine) -> Offer:
    assert state.scene
    lead = state.officers[state.scene.cast[0]]
    is_due = state.scenes > 1 and not state.challenged_this_scene
    # An officer with no free time may be on a visit, which is less often interrupted.
    urgency = 10 if lead.has_free_time else 2
    officers = OneOf(
        state.unbroken,
        "Only an unbroken officer faces a Challenge.",
        labels=who,
        lean=dict.fromkeys(state.scene.cast, 100),
        widget="seat",
    )
    strengths = {lead.unmatched: 12, lead.talented: 8}
    return Offer(
        challenges.SetChallenge,
        seat=officers,
        action=OneOf(
            Action,
            hints=lambda each: f"{USES[each]}; {lead.name} is {lead.proficiency(each).label}",
            lean=strengths,
        ),
        wins=Between(FEWEST_WINS, MOST_WINS, usually=(FEWEST_WINS, FEWEST_WINS)),
        defiant=flag(0.8),
    ).weighing(urgency if is_due else 0.1)


def _adjustment(state: Machine) -> Offer:
    is_winning = bool(state.challenges) and state.challenges[-1].verdict is not Verdict.FAILURE
    tyranny = OneOf(
        {1: "up: a crime went unpunished", -1: "down: a plan was foiled or exposed"},
        lean={-1: 1.5 if is_winning else 0.02},
    )
    hope = OneOf(
        {1: "up: they stood their ground", -1: "down: they did something unbearable"},
        lean={1: 4 if is_winning else 0.02},
    )
    steps = [
        Fields(TyrannyStep, change=tyranny),
        Fields(HopeStep, seat=seat_in(state.unbroken, _STEP_RULE), change=hope),
    ]
    for seat in state.unbroken:
        bonds, fate = (
            OneOf(state.officers[seat].bonds_left, _STEP_RULE, hints=_gears_of(state, seat)),
            optional(OneOf(Blow), usually=0.3),
        )
        steps.append(Fields(GearStep, seat=seat_in([seat], _STEP_RULE), bond=bonds, fate=fate))
    offer = Offer(gears.Adjust, steps=ListOf(AnyOf(*steps, lean=0.45), 1, MOST_STEPS))
    return offer.where(lambda adjust: gears.rehearse(state, adjust.steps) is not None, _STEP_RULE)


def _ending(state: Machine) -> Offer:
    failures = sum(each.verdict is Verdict.FAILURE for each in state.challenges)
    lean = {Result.JAMMED: 1 + len(state.challenges) - failures, Result.SPINS_ON: 1 + failures}
    labels = {Result.JAMMED: "yes: the machine is jammed", Result.SPINS_ON: "no: it spins on"}
    result = OneOf(labels, "Say whether the machine is jammed or spins on.", lean=lean)
    is_due = state.scenes >= _USUAL_SCENES and not state.scene
    return Offer(service.EndGame, result=result).weighing(0.8 if is_due else 0.001)
