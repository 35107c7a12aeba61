"""What a newcomer reads before a game, in place of its rulebook."""

from collections.abc import Iterable, Mapping

from domain.core.value import Value


class Term(Value, frozen=True):
    """A word that the game uses in a sense of its own."""

    term: str
    meaning: str


class Guide(Value, frozen=True):
    """Who you are and what you are trying to do, how to play it well, and what its words mean."""

    premise: str
    principles: tuple[str, ...]
    terms: tuple[Term, ...]


def guide(premise: str, principles: Iterable[str], terms: Mapping[str, str]) -> Guide:
    return Guide(premise, tuple(principles), tuple(Term(*pair) for pair in terms.items()))
