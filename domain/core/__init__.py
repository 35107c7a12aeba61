"""The vocabulary in which mechanics, the table and every game are written."""

from domain.core.about import About
from domain.core.collections import Budget, ForEach, ListOf, SomeOf
from domain.core.command import Command, Cue, Kind
from domain.core.event import Beat, Event
from domain.core.examples import Samples
from domain.core.fields import Fields, free, on_topic
from domain.core.game import ENDING, Game
from domain.core.guide import Guide, guide
from domain.core.holes import AnyOf, Between, Hole, OneOf, flag, optional, seat_in
from domain.core.measure import labelled
from domain.core.offer import Offer
from domain.core.play import Play
from domain.core.prose import (
    CountedPassage,
    Line,
    LineBySeat,
    Name,
    Passage,
    Prose,
    Text,
    Word,
    ask,
    word_count,
    words_at_most,
)
from domain.core.secret import EVERYONE, Audience, known, secret
from domain.core.sentences import count, everyone, listing, player, saying, sentence, who
from domain.core.state import GAME_MASTER, Options, State
from domain.core.value import Listed, Value, put, replace, without
from domain.core.widgets import (
    ClockWidget,
    DiceWidget,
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

__all__ = [
    "ENDING",
    "EVERYONE",
    "GAME_MASTER",
    "About",
    "AnyOf",
    "Audience",
    "Beat",
    "Between",
    "Budget",
    "ClockWidget",
    "Command",
    "CountedPassage",
    "Cue",
    "DiceWidget",
    "Event",
    "Fields",
    "ForEach",
    "Game",
    "Guide",
    "Hole",
    "Item",
    "Kind",
    "Line",
    "LineBySeat",
    "Link",
    "ListOf",
    "ListWidget",
    "Listed",
    "Name",
    "Node",
    "Offer",
    "OneOf",
    "Options",
    "Passage",
    "Play",
    "PromptWidget",
    "Prose",
    "Samples",
    "SomeOf",
    "State",
    "Text",
    "Value",
    "WebWidget",
    "Widget",
    "Word",
    "ask",
    "count",
    "everyone",
    "flag",
    "free",
    "guide",
    "known",
    "labelled",
    "listing",
    "on_topic",
    "optional",
    "plain_list",
    "player",
    "put",
    "replace",
    "saying",
    "seat_in",
    "secret",
    "sentence",
    "sheet",
    "who",
    "without",
    "word_count",
    "words_at_most",
]
