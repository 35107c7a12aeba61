from collections.abc import Iterator

from domain.core import Text, everyone, listing, player, who
from domain.core.widgets import (
    Item,
    Link,
    ListWidget,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.distant_stars.lists import DOSSIERS, QUESTIONS, Crew, Mistake
from domain.games.distant_stars.state import LAST_DAY, DistantStars, Phase


def board(state: DistantStars, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.DEBRIEF:
        parts = (f"{player(seat)}, who was {state.crew[seat].label}" for seat in state.everyone)
        yield plain_list("Around the table", parts)
        yield timeline(state)
        return
    if state.phase is not Phase.CAST:
        yield ListWidget("The four Mistakes", tuple(_mistakes(state)))
        yield timeline(state)
    yield from (_dossier(state, member) for member in Crew)
    yield _tensions()


def timeline(state: DistantStars) -> ListWidget:
    entries = (episode.entry(state.crew[episode.witness].label) for episode in state.timeline)
    arrival, failure = "Day 0: we arrive.", f"Day {LAST_DAY}: the mission fails."
    return plain_list("The mission timeline", (arrival, *entries, failure))


def _prompt(state: DistantStars) -> PromptWidget:
    if state.monologue:
        speaker = who(state.monologue.seat)
        return PromptWidget(
            "A monologue", f"Play pauses while {speaker} voices a hidden desire or fear."
        )
    if state.phase is Phase.CAST:
        return PromptWidget(
            "The inquiry",
            "Humanity met another people, and in six months lost them, and a hundred years of"
            " progress too. Each of the team had a hand in it. Now they must testify. Choose"
            " whom you play.",
        )
    if state.is_wrapping_up:
        return _closing_prompt(state)
    if len(state.owners) < len(Mistake):
        return PromptWidget(
            "The First Briefing",
            "Nothing has gone wrong yet. Settle where the team first met, and play it out to see"
            " how you get on. Each player claims one of the Mistakes.",
        )
    return PromptWidget(state.mistake.heading, f"{QUESTIONS[state.mistake]} {_direction(state)}")


def _direction(state: DistantStars) -> Text:
    witness, episode = who(state.witness), state.on_stage
    if episode is None:
        return f"{witness} takes the stand when the table is ready. Allow about 15 minutes."
    stage = f"It is day {episode.day}, and we see {episode.billing}."
    if state.phase is Phase.ACCOUNT:
        return (
            f"{stage} Play it so that {witness} looks good, with no outright lie, until they stop"
            " at the mistake. The whole scene should take about 15 minutes."
        )
    if state.phase is Phase.FLASHBACK:
        return f"{stage} This time it is the truth, from anyone. {witness} ends the flashback."
    return f"Back before the inquiry, {witness} gives the official ending and swears to it."


def _closing_prompt(state: DistantStars) -> PromptWidget:
    if state.phase is Phase.DEBRIEF:
        waiting = listing(map(player, state.yet_to_speak))
        return PromptWidget(
            "Out of character",
            f"Use your own names now. Share a moment that you enjoyed. To come: {waiting}.",
        )
    to_come = f"To come: {everyone(state.yet_to_speak)}."
    if state.phase is Phase.EPILOGUES:
        return PromptWidget(
            "Epilogues", f"The hearing is over. What becomes of each of you? {to_come}"
        )
    return PromptWidget(
        "Reconciling",
        f"Still in character, tell each colleague what you might have done for them. {to_come}",
    )


def _mistakes(state: DistantStars) -> Iterator[Item]:
    for number, mistake in enumerate(Mistake, 1):
        owner = who(state.owners[mistake]) if mistake in state.owners else "unclaimed"
        text = f"{mistake.heading} ({owner}). {QUESTIONS[mistake]}"
        if number <= len(state.scene_lengths):
            yield Item(text, "done")
        else:
            yield Item(text, "current" if number == state.scenes else "none")


def _dossier(state: DistantStars, member: Crew) -> Widget:
    dossier = DOSSIERS[member]
    seat = next((seat for seat, claimed in state.crew.items() if claimed is member), None)
    rows: dict[Text, object] = {
        "Played by": "nobody yet" if seat is None else player(seat),
        "Status (higher is more senior)": dossier.status,
        "Demeanour": dossier.demeanour,
        "Tension": f"{member.label} {dossier.tension}.",
    }
    return sheet(f"{member.label}, {dossier.job}", rows, seat=seat)


def _tensions() -> WebWidget:
    nodes = tuple(Node(member.value, member.label) for member in Crew)
    links = tuple(
        Link(member.value, dossier.at_odds_with.value, "a grudge", "negative")
        for member, dossier in DOSSIERS.items()
    )
    return WebWidget("Tensions", nodes, links)
