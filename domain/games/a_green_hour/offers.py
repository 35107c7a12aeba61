from collections.abc import Iterator

from domain.core import Hole, Offer, OneOf, Passage, SomeOf, on_topic, optional
from domain.games.a_green_hour import parts, scions
from domain.games.a_green_hour.lists import Feature, asked
from domain.games.a_green_hour.state import Phase, Wedding


def _on(topic: str) -> Hole:
    return optional(on_topic(Passage, topic), usually=1)


def offers(state: Wedding, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.SETUP:
        if seat not in state.scions:
            yield Offer(scions.CreateScion)
        if state.god is None:
            yield Offer(scions.NameGod)
    elif state.phase is Phase.PART:
        yield from _in_part(state, seat)
    elif state.owes_boon:
        yield Offer(parts.DescribeBoon)
    elif seat in state.wavering:
        yield (
            Offer(parts.ChooseFate, choice="accept", text=_on("accept"))
            .labelled("Accept your fate")
            .described("Stay, and go on toward godhood. The land may yet be saved.")
            .weighing(4)
        )
        yield (
            Offer(parts.ChooseFate, choice="deny", text=_on("deny"))
            .labelled("Deny your fate")
            .described(
                "Run. That frees you both at once and dooms the land, and it cannot be taken back."
            )
        )


def _in_part(state: Wedding, seat: int) -> Iterator[Offer]:
    if len(state.meetings) < state.seats:
        if seat not in state.meetings:
            features = SomeOf(OneOf(Feature), 1, 2, "Choose one or two different features.")
            yield Offer(scions.DescribeMeeting, beautiful=features, tender=features)
    elif state.is_choosing_road:
        if seat not in state.roads:
            yield (
                Offer(parts.ChooseRoad, road="together", text=_on("together"))
                .labelled("Flee together")
                .weighing(3)
            )
            yield Offer(parts.ChooseRoad, road="apart", text=_on("apart")).labelled("Part ways")
    elif prompt := state.prompt:
        this = OneOf([prompt], "The questions are answered in order, once each.")
        yield Offer(parts.AnswerPrompt, prompt=this, text=_on(prompt)).labelled(asked(prompt))
    elif seat not in state.finished:
        yield Offer(parts.FinishPart)
