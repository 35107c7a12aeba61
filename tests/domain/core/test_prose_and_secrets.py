import json
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.core import EVERYONE, CountedPassage, Line, Name, Value, Word, secret, word_count
from domain.core.prose import digests_in, seal
from domain.core.refusal import Malformed
from domain.core.secret import mask
from projections.words import fill, fill_json


class Note(Value, frozen=True):
    text: Line


class Bundle(Value, frozen=True):
    notes: tuple[Note, ...] = ()
    by_seat: dict[int, Name] = {}
    either: int | Word = 0
    letter: CountedPassage | None = None


class Hand(Value, frozen=True):
    seat: int
    cards: tuple[Annotated[str, secret("readers")], ...]
    shown: bool = False

    @property
    def readers(self):
        return EVERYONE if self.shown else self.seat


class Round(Value, frozen=True):
    hands: dict[int, Hand]
    pile: Annotated[tuple[str, ...], secret()]
    spare: Annotated[Hand, secret("dealer")]
    dealer: int = 0


def sealed(value):
    result, words = seal(value, lambda: "salt")
    return result, {each.digest: each.text for each in words}


def test_prose_is_sealed_wherever_it_lies():
    bundle, words = sealed(Bundle((Note("one"),), {2: "two"}, "three", "four more words"))
    assert [words[digest] for digest in digests_in(bundle)] == [
        "one",
        "two",
        "three",
        "four more words",
    ]
    assert word_count(bundle.letter) == 3
    assert sealed(Bundle(either=7)) == (Bundle(either=7), {})


@pytest.mark.parametrize(
    "bundle",
    [
        Bundle(either="two words"),
        Bundle(by_seat={0: "two\nlines"}),
        Bundle(by_seat={0: "line\n"}),
        Bundle(letter=" "),
    ],
)
def test_prose_outside_its_limits_is_refused(bundle):
    with pytest.raises(Malformed):
        sealed(bundle)


@given(st.text(min_size=1).filter(lambda text: text.strip(" \t\r\n") and "\0" not in text))
def test_any_words_come_back_whole_in_json(text):
    note, words = sealed(Note(text))
    assert json.loads(fill_json(f'{{"text":"{note.text}"}}', words)) == {"text": text}


@pytest.mark.parametrize(
    ("text", "told"), [("Go", "Go."), ("Go!", "Go!"), ("“Go.”", "“Go.”"), ("行け。", "行け。")]
)
def test_a_sentence_gets_one_full_stop(text, told):
    note, words = sealed(Note(text))
    assert fill(f"{note.text}.", words) == told
    assert fill(f"{note.text}.", {}) == "[removed]."


def test_a_mask_leaves_each_viewer_what_is_theirs():
    hands = {0: Hand(0, ("AS",)), 1: Hand(1, ("2S", "3S")), 2: Hand(2, ("4S",), shown=True)}
    round = Round(hands, ("5S",), Hand(1, ("6S",)))

    def seen_by(viewer):
        masked = mask(round, viewer)
        spare = masked.spare and masked.spare.cards
        return [hand.cards for hand in masked.hands.values()], masked.pile, spare

    assert seen_by(0) == ([("AS",), (None, None), ("4S",)], None, (None,))
    assert seen_by(1) == ([(None,), ("2S", "3S"), ("4S",)], None, None)
    assert seen_by(None) == ([(None,), (None, None), ("4S",)], None, None)
