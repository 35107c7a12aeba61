from collections.abc import Iterator

from domain.core import Text, listing, sentence, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.swords_by_starlight.lists import HOUSE_DETAILS, NAMES, TERRAINS
from domain.games.swords_by_starlight.state import FULL_POOL, Phase, Rivalry, other_than


def board(state: Rivalry, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(sentence(state.phase.label), _prompt(state))
    if state.phase in (Phase.DANCE, Phase.DUEL):
        yield ClockWidget("Dice in the pool", state.pool, FULL_POOL)
    if state.phase is Phase.HEIRS:
        yield sheet(
            "If you need ideas",
            {"Names": listing(NAMES, "or"), "A House might have": listing(HOUSE_DETAILS, "or")},
        )
    if state.arrivals:
        yield plain_list("The planet is", (each.terrain for each in state.arrivals.values()))
    for seat, heir in sorted(state.heirs.items()):
        seen, arrival = state.impressions.get(other_than(seat)), state.arrivals.get(seat)
        rows: dict[Text, object] = {
            "House": f"{heir.house}, of {heir.planet}",
            "Of the House": heir.house_detail,
            "Turns heads with": heir.allure,
            "At the ball": heir.finery,
            "Rumour": seen and seen.rumour,
            "Since the ball": arrival and arrival.change,
        }
        yield sheet(f"{heir.name} ({heir.pronouns})", rows, seat=seat)


def _prompt(state: Rivalry) -> Text:
    if state.turn is not None:
        return _asked_of(state, who(state.turn))
    return {
        Phase.HEIRS: (
            "The truce called the Armicryst has held for fifteen cycles, ever since the Stellar"
            " Houses drove off the Insignificance together. Each of you makes a House, and an heir"
            " who grew up in that uneasy peace."
        ),
        Phase.MEETING: (
            "The Houses mark the anniversary with a ball in the gardens of Saros. The dance hands"
            " you from partner to partner, and then to each other. Each says what they have"
            " heard, and what draws them."
        ),
        Phase.DANCE: "Which of you is more at ease? That heir takes the Lead.",
        Phase.BATTLEFIELD: (
            "The truce is over, and each of you commands troops. Each says how they have changed,"
            f" how you meet, and one thing about this planet: {listing(TERRAINS, 'or')}, perhaps."
        ),
        Phase.DUEL: "Which of you wants this fight more? That heir takes the Lead.",
        Phase.EPILOGUE: "Each of you adds one detail of what came after.",
    }[state.phase]


def _asked_of(state: Rivalry, heir: Text) -> Text:
    if state.phase in (Phase.DANCE, Phase.DUEL):
        build, finish = (
            ("probe", "bid for trust") if state.phase is Phase.DANCE else ("escalate", "strike")
        )
        if state.pool == FULL_POOL:
            return f"The pool is full. {heir} has the Lead, and must {finish}."
        return f"{heir} has the Lead, and may {build} to add a die, or {finish} and roll for a 6."
    if state.phase is Phase.ASSASSINATION:
        return (
            f"There is shouting at the garden’s edge. {heir} says which House has killed the head"
            " of the other."
        )
    roll = state.rolls[-1]
    if state.phase is Phase.TRUST:
        owed = (
            "why they believe it, and confides something true"
            if roll.succeeded
            else "how their partner slips, and whether they laugh"
        )
    else:
        owed = "what the blow does, and what follows" if roll.succeeded else "why the blow fails"
    return f"{roll.reading}. {heir} says {owed}."
