"""Who may do what, and when."""

from collections.abc import Iterable, Iterator

from domain.core import Kind, Line, ListOf, Name, Offer, SomeOf, free, who
from domain.core.holes import AnyOf, OneOf, optional, seat_in
from domain.games.fall import calls, characters, desperation, framing
from domain.games.fall.characters import toward
from domain.games.fall.state import MOST_FACTS, MOST_WANTS, SETTING, Fall, Phase
from domain.mechanics import story
from domain.mechanics.cards import card_in
from domain.mechanics.ending import ProposeEnding
from domain.mechanics.playing_cards import Suit, suit_of


def offers(state: Fall, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.SETUP:
        yield from _setup(state, seat)
    elif state.held_up_by is not None:
        if state.held_up_by == seat:
            yield from _owed(state, seat)
    elif not state.ballots:
        yield from _in_scene(state, seat) if state.scene else _between_scenes(state, seat)
    if seat in state.standing:
        yield from _wants(state, seat)


def _setup(state: Fall, seat: int) -> Iterator[Offer]:
    facts = story.answered(state, SETTING).count(seat)
    if facts < MOST_FACTS:
        yield Offer(characters.AddSetting).of_kind(Kind.EXTRA if facts else Kind.GAME)
    if seat not in state.characters:
        asked = len(state.options.sheet_questions)
        why = "Answer each of the table’s own questions, in order."
        yield Offer(
            characters.CreateCharacter, answers=ListOf(free(Line), asked, asked, why)
        ).asking(
            clubs_hearts=_trade(state, Suit.CLUBS, Suit.HEARTS),
            spades_diamonds=_trade(state, Suit.SPADES, Suit.DIAMONDS),
        )


def _trade(state: Fall, black: Suit, red: Suit) -> str:
    high, low = state.options.approach(black), state.options.approach(red)
    return (
        f"Are you better at {low} (1) or at {high} (10)? You can win a call by {high} with {black}"
        f" up to your number, and by {low} with {red} from your number up."
    )


def _wants(state: Fall, seat: int) -> Iterator[Offer]:
    why = (
        "A want is toward another player’s character, once they exist, or toward someone you name."
    )
    wants, owed = state.characters[seat].wants, state.wants_owed(seat)
    owed_now = [other for other in owed if other in state.characters]
    first = Offer(characters.SetWant, toward=seat_in(owed_now, why), replaces=None)
    # With one character to pick, nobody is asked "From whom?", so the label has to say.
    yield (
        first.labelled(f"Say what you want from {who(*owed_now)}") if len(owed_now) == 1 else first
    )

    stated = seat_in((other for other in state.others(seat) if other not in owed), why)
    anyone = AnyOf(stated, free(Name)) if len(wants) < MOST_WANTS else stated
    change = Offer(characters.SetWant, toward=anyone, replaces=None).labelled(
        "Change or add a want"
    )
    yield change.of_kind(Kind.EXTRA).weighing(0.05)

    named = {n: toward(want) for n, want in enumerate(wants) if not isinstance(want.toward, int)}
    rewrite = Offer(characters.SetWant, toward=free(Name), replaces=OneOf(named))
    yield rewrite.labelled("Change a want toward someone else").of_kind(Kind.EXTRA).weighing(0.05)


def _between_scenes(state: Fall, seat: int) -> Iterator[Offer]:
    if state.turn is None:
        yield Offer(framing.ProposeScene)
        yield Offer(ProposeEnding)
    elif state.turn == seat:
        standing = seat_in(state.standing, "A scene is cast from the characters still standing.")
        yield Offer(framing.FrameScene, cast=SomeOf(standing, 1, state.seats))


def _in_scene(state: Fall, seat: int) -> Iterator[Offer]:
    assert state.scene
    present = [each for each in state.scene.cast if each in state.standing]
    why = "Only another player’s standing character, who is in this scene, can be called."
    yield Offer(calls.Call, seat=seat_in((each for each in present if each != seat), why))
    if seat in present:
        yield (
            _discard(state, seat)
            .labelled("Bring trouble on yourself")
            .described(
                "Let something go wrong without being called, to change a poor card. You draw two"
                " and keep one, and each jack, queen or king adds to your desperation."
            )
            .weighing(0.15)
        )
        is_useful = state.characters[seat].desperation > state.sharings.count(seat)
        sharing = Offer(desperation.ShareVulnerability)
        yield sharing if is_useful else sharing.of_kind(Kind.EXTRA).weighing(0.05)
    for sharer in dict.fromkeys(state.sharings):
        if sharer != seat and (courts := state.deck.face_up(sharer)):
            card = optional(card_in(courts, "That court card is not one of theirs."))
            yield Offer(desperation.GrantRecovery, seat=seat_in([sharer]), card=card)
    yield Offer(framing.ProposeCut)
    yield Offer(ProposeEnding).weighing(0.01)


def _owed(state: Fall, seat: int) -> Iterator[Offer]:
    if state.owing_fate == seat:
        yield Offer(desperation.SealFate)
    elif state.choosing == seat:
        why = "Keep one of the two cards that you have just drawn."
        yield Offer(calls.KeepCard, card=_cards(state, seat, state.drawn_pair(seat), why))
    else:
        why = "The card must be in your hand, favourable, and of the suit of your approach."
        favourable = [
            card for card in state.deck.hand(seat) if state.characters[seat].favours(card)
        ]
        for suit in Suit:
            name = state.options.approach(suit)
            of_suit = _cards(
                state, seat, (card for card in favourable if suit_of(card) is suit), why
            )
            play = Offer(calls.PlayCard, approach=OneOf({suit: name}, why), card=of_suit)
            yield play.labelled(f"Play a card for {name}")
        yield _discard(state, seat)


def _discard(state: Fall, seat: int) -> Offer:
    hand = _cards(state, seat, state.deck.hand(seat), "That card is not in your hand.")
    return Offer(calls.DiscardCard, card=hand)


def _cards(state: Fall, seat: int, cards: Iterable[str], why: str) -> OneOf:
    return card_in(cards, why, hints=lambda card: state.worth_of(seat, card))
