from collections.abc import Iterator

from domain.core import Text, count, everyone, known, listing, player, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Link,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.dead_planet.actions import tell_framing
from domain.games.dead_planet.lists import Phase
from domain.games.dead_planet.state import BREAKING_POINT, Attempt, Consequence, Crewmate, Mission


def board(state: Mission, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.DESCENT and viewer is not None:
        length = "short" if known(state.straws[viewer].is_short) else "long"
        yield PromptWidget("Your straw", f"It is {length}. Nobody else can see it.")
    if viewer in state.crew and viewer not in state.living:
        yield PromptWidget(
            "You are one of the dead",
            "You can touch nothing, and will never leave. Describe the ruins and whatever is in"
            " them. Make Mars dreadful, be fair to the living, and let the story surprise you.",
        )
    if state.pending:
        yield plain_list("Consequences waiting", map(_told, state.pending))
    if project := state.project:
        yield sheet("Waiting for the dead to set its terms", {project.name: project.purpose})
    if state.open_clocks:
        yield PromptWidget(
            "How clocks move",
            "An Action moves one by 1 on a 4 or 5, by 2 on a 6, and by 4 on two sixes.",
        )
    yield from (_clock(state, name) for name in state.open_clocks)
    yield from (_sheet(state, seat) for seat in sorted(state.crew))
    if state.cause:
        yield PromptWidget("What destroyed the colony", state.cause)
    yield from _closed_clocks(state)
    if state.setbacks:
        yield plain_list("Setbacks", map(_told, state.setbacks))
    yield from _bonds(state, with_reasons=True)


def report(state: Mission) -> Iterator[Widget]:
    """The report that Earth may never get."""
    crew = sorted(state.crew.items())
    yield sheet("Recon Team Alpha", {who(seat): _condition(state, mate) for seat, mate in crew})
    yield from _closed_clocks(state)
    yield from _bonds(state, with_reasons=False)


def _condition(state: Mission, mate: Crewmate) -> Text:
    scars = [count(len(mate.injuries), "injury", "injuries")] if mate.injuries else []
    scars += [mate.symptom.label] if mate.symptom else []
    fate = "alive so far" if mate.is_alive and not state.result else mate.fate.label
    return f"{fate} ({listing(scars)})" if scars else fate


def _prompt(state: Mission) -> PromptWidget:
    if state.phase is Phase.CREW:
        return PromptWidget(
            "The crew",
            "Mars was settled a hundred years ago, and has been silent for four months. Each player"
            " creates one of the team sent to learn why.",
        )
    if state.turn is None:
        return PromptWidget("On Mars", _on_mars(state))
    if state.phase is Phase.BONDS:
        return PromptWidget(
            "Love and loathing",
            f"{player(state.turn)} names a crewmate to loathe and one to love, and agrees the"
            " reasons with their players. Neither feeling need be returned.",
        )
    return PromptWidget(
        "Falling in the dark",
        f"What is to be done? {who(state.turn)} speaks next. The ship crashes as soon as anyone"
        " says that you will all die.",
    )


def _on_mars(state: Mission) -> Text:
    if state.owing_symptom:
        return f"Stress has overwhelmed {everyone(state.owing_symptom)}. Which symptom shows?"
    if state.consequence_owed:
        return "The dead must name a consequence."
    if state.pending:
        return (
            "Accept each consequence or roll to resist it: 4 or 5 stops it for 2 Stress, and 6 for"
            " free. One aimed at a character is theirs to settle."
        )
    if state.attempt:
        return _action(state, state.attempt)
    if state.is_spent:
        return "The crew has no Actions left. Agree on how it ends for the survivors."
    return (
        "The living explore, repair, rest and look for a way home, and declare an Action for"
        " anything hard. The dead say what they find."
    )


def _action(state: Mission, attempt: Attempt) -> Text:
    plan = f"The plan of {everyone(attempt.group)}: {attempt.intent}. How: {attempt.approach}."
    if not (framing := attempt.framing):
        return f"{plan} The dead pick the skill, and say what helps or hinders."
    clock = state.clocks[framing.stake.clock].label if framing.stake else None
    return (
        f"{plan} It takes {tell_framing(framing, clock)}. Others may join before"
        f" {who(attempt.leader)} rolls, changes the plan or withdraws."
    )


def _told(consequence: Consequence) -> Text:
    return f"{sentence(consequence.summary)}: {consequence.text}"


def _clock(state: Mission, name: str) -> Widget:
    clock, prospect = state.clocks[name], state.prospects[name]
    rows: dict[Text, object] = {"When full": prospect.when_full, "When empty": prospect.when_empty}
    if terms := prospect.terms:
        rows |= {"Needs": terms.needs, "Takes": terms.duration, "Flaws": terms.flaws}
    return sheet(clock.label, rows, clocks=(clock.widget(),))


def _sheet(state: Mission, seat: int) -> Widget:
    mate = state.crew[seat]
    skills = listing(f"{action.label} {n}" for action, n in sorted(mate.points.items()))
    rows: dict[Text, object] = {
        "Fate": None if mate.is_alive else mate.fate,
        "Skills, in dice": skills if mate.is_alive else None,
        "Pronouns": mate.pronouns,
        "Appearance": mate.appearance,
        "Why they were sent": mate.sent_because,
        "Symptom": mate.symptom,
    }
    rows |= {f"Injury {n}": injury for n, injury in enumerate(mate.injuries, start=1)}
    if mate.is_alive and mate.has_broken:
        rows["Has broken once"] = "At 8 Stress they are lost, and join the dead."
    stress = ClockWidget("Stress", mate.stress, BREAKING_POINT, seat)
    return sheet(who(seat), rows, seat=seat, clocks=(stress,) if mate.is_alive else ())


def _closed_clocks(state: Mission) -> Iterator[Widget]:
    closed = [
        f"{state.clocks[name].label}: {each.outcome}"
        for name, each in sorted(state.prospects.items())
        if each.outcome
    ]
    if closed:
        yield plain_list("What came to pass", closed)


def _bonds(state: Mission, *, with_reasons: bool) -> Iterator[Widget]:
    def label(feeling: Text, reason: Text) -> Text:
        return f"{feeling}: {reason}" if with_reasons else feeling

    links: list[Link] = []
    for seat in sorted(state.crew):
        if bonds := state.crew[seat].bonds:
            loathing, love = (
                label("loathes", bonds.loathes_because),
                label("loves", bonds.loves_because),
            )
            links.append(Link(str(seat), str(bonds.loathes), loathing, "negative"))
            links.append(Link(str(seat), str(bonds.loves), love, "positive"))
    if links:
        nodes = tuple(Node(str(seat), who(seat)) for seat in state.everyone)
        yield WebWidget("Love and loathing", nodes, tuple(links))
