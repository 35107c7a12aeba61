from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, labelled
from domain.games.hero_dog_saves_town import firing, pitching
from domain.games.hero_dog_saves_town.about import ABOUT
from domain.games.hero_dog_saves_town.board import board, shooting_script
from domain.games.hero_dog_saves_town.guide import GUIDE, advice
from domain.games.hero_dog_saves_town.offers import offers
from domain.games.hero_dog_saves_town.pitching import DogChosen
from domain.games.hero_dog_saves_town.samples import SAMPLES
from domain.games.hero_dog_saves_town.state import Fate, HeroDog, Phase, Question, Result
from domain.games.hero_dog_saves_town.telling import telling
from domain.mechanics import ballot, ending, flow


class Measures(Value, frozen=True):
    """`accepted` is by writer, and a tie counts as the most. The last two are null if shelved."""

    pitches: int
    rejections: Annotated[dict[Question, int], labelled("Pitches rejected: {key}")]
    accepted: Annotated[dict[int, int], labelled("Pitches accepted from {seat}")]
    fired_seat: Annotated[int | None, labelled("Seat that was fired, counting from 0")]
    fired_had_most_accepted: Annotated[
        bool | None, labelled("The fired writer had most pitches accepted")
    ]


class Rules(Game[HeroDog]):
    about = ABOUT
    mechanics = (ballot, ending, flow)
    rule_modules = (firing, pitching)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(shooting_script)
    telling = staticmethod(telling)

    def objection_to_start(self, state: HeroDog) -> Text | None:
        if state.dog in state.everyone:
            return None
        return f"The dog is to be player {state.dog + 1}, and only {state.seats} have joined."

    def begin(self, play: Play[HeroDog]) -> None:
        play.emit(DogChosen(play.state.dog))
        flow.start_phase(play, Phase.PITCHING, chapter="The writers’ room")

    def react(self, play: Play[HeroDog], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.SHELVED)

    def fates(self, state: HeroDog) -> dict[int, Fate]:
        marked = {state.dog: Fate.DOG, state.fired: Fate.FIRED}
        return {seat: marked.get(seat, Fate.KEPT) for seat in state.everyone}

    def asked(self, state: HeroDog, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        return (state.dog,) if state.dog in waiting else ()

    def measures(self, state: HeroDog) -> Measures:
        accepted = {seat: len(state.credits(seat)) for seat in state.writers}
        rejections = {question: state.rejections.get(question, 0) for question in Question}
        had_most = None if state.fired is None else accepted[state.fired] == max(accepted.values())
        return Measures(state.pitches, rejections, accepted, state.fired, had_most)


GAME = Rules()
