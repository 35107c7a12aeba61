"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Offer, OneOf, count, seat_in
from domain.games.swords_by_starlight import dance, duel
from domain.games.swords_by_starlight.lists import Aftermath, Blow, Reception
from domain.games.swords_by_starlight.state import EPILOGUE, FULL_POOL, Phase, Rivalry
from domain.mechanics import story


def offers(state: Rivalry, seat: int) -> Iterator[Offer]:
    if state.turn == seat:
        yield from _in_turn(state)
    elif state.needs_lead:
        question = (
            "Which heir is more at ease?"
            if state.phase is Phase.DANCE
            else "Which heir is keener to fight?"
        )
        yield Offer(dance.ChooseLead, lead=seat_in(state.everyone)).asking(lead=question)
    elif state.phase is Phase.HEIRS and seat not in state.heirs:
        yield Offer(dance.CreateCharacter)
    elif state.phase is Phase.MEETING and seat not in state.impressions:
        yield Offer(dance.MeetPartner)
    elif state.phase is Phase.BATTLEFIELD and seat not in state.arrivals:
        yield Offer(duel.EnterBattle)
    elif state.phase is Phase.EPILOGUE and seat not in story.answered(state, EPILOGUE):
        yield Offer(duel.GiveEpilogue)


def _in_turn(state: Rivalry) -> Iterator[Offer]:
    if state.phase in (Phase.DANCE, Phase.DUEL):
        is_dance = state.phase is Phase.DANCE
        if state.pool < FULL_POOL:
            yield Offer(dance.Probe if is_dance else duel.Escalate)
        roll = Offer(dance.GainTrust if is_dance else duel.DecisiveStrike)
        odds = (
            f"With {count(state.pool, 'die', 'dice')}, your chance is"
            f" {1 - (5 / 6) ** state.pool:.0%}."
        )
        yield roll.described(f"{roll.description} {odds}").weighing(0.02 + 0.1 * state.pool)
    elif state.phase is Phase.ASSASSINATION:
        houses = {seat: f"House {heir.house}" for seat, heir in sorted(state.heirs.items())}
        yield Offer(dance.NameAssassin, guilty=OneOf(houses))
    elif state.phase is Phase.TRUST:
        if state.rolls[-1].succeeded:
            yield Offer(dance.AnswerTrust, blunder=None, reception=None).described(
                "They rolled a 6, so you believe them. Say why, and confide something true."
            )
        else:
            yield Offer(
                dance.AnswerTrust, sign=None, disclosure=None, reception=OneOf(Reception)
            ).described(
                "They rolled no 6. Say how they embarrass themselves, or give too much away."
            )
    elif state.rolls[-1].succeeded:
        aftermath = OneOf(Aftermath, "A rival who survives is captured, or let escape.")
        spare = Offer(duel.DecideFate, blow=OneOf((Blow.DISABLE, Blow.DISARM)), aftermath=aftermath)
        yield spare.labelled("Let them live").weighing(3)
        yield Offer(duel.DecideFate, blow=Blow.KILL, aftermath=None).labelled("Kill them")
    else:
        yield Offer(duel.ExplainMiss)
