from collections.abc import Iterator

from domain.core import Text, everyone, listing, sentence, who
from domain.core.widgets import PromptWidget, Widget, plain_list, sheet
from domain.games.neural_splinters.lists import CONCEITS, PREMISES, WARNINGS, Sample
from domain.games.neural_splinters.state import (
    MOST_SITUATIONS,
    OpenReward,
    Phase,
    Reward,
    Scenario,
    Splinters,
)

_ORIGINS = {None: "First clause", Reward.RECOVER: "Recovered", Reward.LEARN: "Learned"}


def board(state: Splinters, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.scene and state.scene.text:
        yield PromptWidget("What the AI meets", state.scene.text)
    if state.phase is Phase.SCENARIO and not state.ballots:
        yield from map(_sample, Sample)
    yield from (_fragment(state, seat) for seat in sorted(state.fragments))
    if state.stack:
        is_free = state.phase is Phase.CLAUSES
        title = "Free clauses" if is_free else "The stack (lost clauses, which a 6 can win back)"
        yield plain_list(title, state.stack.values())
    if state.scenario and (state.ballots or state.phase is not Phase.SCENARIO):
        yield _scenario(state.scenario)


def memory_dump(state: Splinters) -> Iterator[Widget]:
    yield from (_fragment(state, seat) for seat in sorted(state.fragments))
    if state.stack:
        yield plain_list("Never recovered", state.stack.values())


def _prompt(state: Splinters) -> PromptWidget:
    return PromptWidget(
        state.scene.title if state.scene else sentence(state.phase.label), _asked(state)
    )


def _asked(state: Splinters) -> Text:
    if state.phase is Phase.SCENARIO:
        return (
            "An AI has shattered, and still has a job to do. Everyone but the game master will play"
            " one fragment, left with one conceit (a guiding value) and one stock phrase. First"
            " agree what kind of AI it is: the game master writes it up."
        )
    if state.phase is Phase.CLAUSES:
        return (
            "Everyone writes clauses: stock phrases that the AI once used. Then each fragment takes"
            " a conceit (its guiding value) and one clause. Play starts when the last has, so write"
            " plenty first."
        )
    if state.phase is Phase.REVIEW:
        return "The scenario is over. Each fragment keeps its conceit, or names a new one."
    if state.scene:
        responders = [seat for seat in state.players if state.has_responded(seat)]
        so_far = f" So far: {everyone(responders)}." if responders else ""
        return (
            "Fragments answer from their clauses, and whoever says most rolls. If nothing fits,"
            f" one may improvise.{so_far}"
        )
    last = state.attempts[-1] if state.attempts else None
    told = (
        f"{who(last.seat)} rolled {last.face}: {last.effect.label}. "
        if last and last.effect
        else ""
    )
    if state.scenes >= MOST_SITUATIONS and not state.claim:
        return f"{told}That was the last situation. Agree on how it ends."
    return told + _next_step(state.claim)


def _next_step(claim: OpenReward | None) -> Text:
    if claim is None:
        return "The game master presents a situation."
    if claim.reward is Reward.RECOVER:
        return f"The other fragments pick a clause from the stack for {who(claim.seat)}."
    if claim.reward is Reward.LEARN:
        return f"The game master writes a new clause for {who(claim.seat)}."
    return f"{who(claim.seat)} has a 6, and may recover a clause or learn one."


def _sample(sample: Sample) -> Widget:
    conceits = listing(each.label for each in CONCEITS[sample])
    return sheet(
        f"Sample: {sample.label}",
        {"Premise": PREMISES[sample], "Warnings": WARNINGS[sample], "Conceits": conceits},
    )


def _scenario(scenario: Scenario) -> Widget:
    conceits = listing(each.label for each in scenario.conceits)
    return sheet(
        "The scenario",
        {**scenario.facts, "Conceits": conceits, "Warnings": scenario.content_warnings},
    )


def _fragment(state: Splinters, seat: int) -> Widget:
    rows: dict[Text, object] = {}
    for origin, label in _ORIGINS.items():
        clauses = [
            f"“{each.text}”"
            for each in state.clauses
            if (each.holder, each.gained_by) == (seat, origin)
        ]
        rows[label] = listing(clauses) if clauses else None
    return sheet(who(seat), {**rows, "New conceit": state.fragments[seat].new_conceit}, seat=seat)
