"""Entries are bookkeeping here, because the recap prints the journal as it was last revised."""

from domain.core import Beat, Event, Passage, Text, replace
from domain.games.lycantree.state import YOU, Entry, Lycantree, Relative, Wolf


class PackCreated(Event[Lycantree], frozen=True):
    """The pack was named, with the player's own wolf first."""

    seat: int
    pack: tuple[Wolf, ...]

    beat = Beat.CAST

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state, pack=self.pack).named(self.seat, self.pack[YOU].name)

    def tell(self) -> Text:
        return f"The pack: {'; '.join(wolf.label for wolf in self.pack)}."


class RelativeAdded(Event[Lycantree], frozen=True):
    """Someone dead, or outside the pack, was added to the tree."""

    relative: Relative

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state, relatives=(*state.relatives, self.relative))

    def tell(self) -> Text:
        return f"The tree gains a branch: {self.relative.label}, {self.relative.kinship}."


class QuestionAnswered(Event[Lycantree], frozen=True):
    """A question about a member, or about the pack, was answered."""

    subject: Text
    entry: Entry

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return state.adding(self.entry)

    def tell(self) -> Text:
        return f"Of {self.subject}: {self.entry.label} {self.entry.text}."


class OccasionsRolled(Event[Lycantree], frozen=True):
    """Three results were rolled on one list, and wait to be written up."""

    lead: Text
    entries: tuple[Entry, ...]

    def apply(self, state: Lycantree) -> Lycantree:
        return state.adding(*self.entries)

    def tell(self) -> Text:
        results = (entry.label[0].lower() + entry.label[1:] for entry in self.entries)
        return f"{self.lead}: {'; '.join(results)}."


class EventTold(Event[Lycantree], frozen=True):
    """A rolled result was written up."""

    entry: int
    label: Text
    text: Passage

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return state.writing(self.entry, self.text)

    def tell(self) -> Text:
        return f"{self.label}: {self.text}."


class EntryRevised(Event[Lycantree], frozen=True):
    """An entry was rewritten."""

    entry: int
    label: Text
    text: Passage

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state.writing(self.entry, self.text), revisions=state.revisions + 1)

    def tell(self) -> Text:
        return f"The entry “{self.label}” now reads: {self.text}."
