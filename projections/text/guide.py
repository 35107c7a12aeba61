"""A game's guide as text."""

from domain.core import Guide


def guide_text(guide: Guide) -> str:
    principles = (f"- {principle}" for principle in guide.principles)
    terms = (f"- {each.term}: {each.meaning}" for each in guide.terms)
    return "\n".join([guide.premise, *principles, *["Terms:"] * bool(guide.terms), *terms])
