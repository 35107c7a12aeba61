from collections.abc import Iterator

from domain.core import Line, ListOf, Offer, SomeOf, count, free, listing
from domain.core.holes import OneOf, flag, optional, seat_in
from domain.games.wonders import line_up, songwriting
from domain.games.wonders.state import LINE, QUIRKS, Instrument, Phase, Rehearsal, Sound, Truth
from domain.mechanics import ballot, lists


def offers(state: Rehearsal, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.AFTERWARDS:
        if seat not in state.epilogues:
            yield _epilogue(state, seat)
    elif vacancies := state.vacancies:
        if seat in vacancies:
            yield Offer(
                line_up.CreateMusician,
                instrument=lists.choice(Instrument, hints=QUIRKS),
                truth=lists.choice(Truth),
                hides_tension=flag(0.3, labels={True: "hide it", False: "show it"}),
                parting_shot=optional(free(Line), usually=1) if state.song else None,
            )
    elif state.draft:
        yield from _judging(state, seat)
    elif state.phase is Phase.WRITING:
        least = state.majority - 1
        why = f"Ask at least {count(least, 'other player')}, or the line cannot reach a majority."
        asks = SomeOf(seat_in(state.others(seat)), least, state.seats - 1, why)
        yield Offer(songwriting.ProposeLine, asks=optional(asks, usually=0.1))
    elif not state.ballots:
        yield Offer(line_up.ProposeBand, sound=lists.choice(Sound))


def _judging(state: Rehearsal, seat: int) -> Iterator[Offer]:
    vote, keyboardist = ballot.find(state, LINE), state.next_keyboardist
    if keyboardist == seat:
        why = "A keyboardist backs a line only with new wording, and rejects it without."
        yield (
            Offer(songwriting.JudgeLine, approves=OneOf((True,), why), wording=free(Line))
            .labelled("Change a word, and back the line")
            .described(
                "On keys, you cannot back a line until you have changed a word. The rest vote on"
                " yours."
            )
        )
        yield (
            Offer(songwriting.JudgeLine, approves=OneOf((False,), why), wording=None)
            .labelled("Reject the line")
            .weighing(0.4)
        )
    elif keyboardist is None and vote and seat in vote.waiting:
        approves = flag(0.72, labels={True: "back it", False: "reject it"})
        yield Offer(songwriting.JudgeLine, approves=approves, wording=None)


def _epilogue(state: Rehearsal, seat: int) -> Offer:
    names = [each.name for each in state.played_by(seat)]
    lives = ListOf(
        free(Line), len(names), len(names), "Tell one future for each of your musicians."
    )
    return Offer(line_up.TellEpilogue, afterlives=optional(lives, usually=1)).labelled(
        f"Tell what became of {listing(names)}"
    )
