"""Each list runs from ace to king."""

from domain.core import Listed
from domain.mechanics import playing_cards


class Setting(Listed):
    PARIS = "paris", "nineteenth-century Paris"
    OFFICE_PARTY = "office_party", "an office Christmas party"
    PROM = "prom", "prom night"
    SPACE_STATION = "space_station", "a space station in 2078"
    WRAP_PARTY = "wrap_party", "a wrap party, stage or screen"
    TITANIC = "titanic", "the Titanic, with a day to go"
    SHELTER = "shelter", "a fallout shelter, one day on"
    CAVE = "cave", "an Ice Age cave"
    LAST_STAND = "last_stand", "the OK Corral or the Alamo"
    CONCERT = "concert", "a legendary concert"
    TRENCHES = "trenches", "the trenches of the Great War"
    SPEAKEASY = "speakeasy", "a 1920s speakeasy"
    DUNGEON = "dungeon", "the royal dungeon"


class Role(Listed):
    DOCTOR = "doctor"
    ARTIST = "artist"
    MUSICIAN = "musician"
    LABOURER = "labourer"
    ACTOR = "actor"
    SCHOLAR = "scholar", "scientist or academic"
    SOLDIER = "soldier"
    THERAPIST = "therapist"
    HOUSEKEEPER = "housekeeper"
    ASSISTANT = "assistant"
    MAGICIAN = "magician"
    SOCIALITE = "socialite", "sophisticate or socialite"
    LEADER = "leader", "executive or leader"


class Trait(Listed):
    VAIN = "vain"
    PENNILESS = "penniless"
    EXTROVERTED = "extroverted"
    SHY = "shy"
    WEALTHY = "wealthy"
    HAUNTED = "haunted"
    MOODY = "moody"
    MISERLY = "miserly"
    COMPASSIONATE = "compassionate"
    GENEROUS = "generous"
    VENGEFUL = "vengeful"
    ABSENT_MINDED = "absent_minded", "absent-minded"
    FAMOUS = "famous"


class Love(Listed):
    THEMSELVES = "themselves"
    FOOD = "food"
    PARTIES = "parties"
    ANIMALS = "animals"
    TRAVEL = "travel"
    MUSIC = "music"
    SHOW_BUSINESS = "show_business"
    THE_SIMPLE_LIFE = "the_simple_life"
    ART = "art"
    FASHION = "fashion"
    LITERATURE = "literature", "poetry or literature"
    ROMANCE = "romance"
    THRILLS = "thrills", "thrills or risk"


class Possession(Listed):
    FINERY = "finery", "clothing or jewellery"
    MUSIC = "music", "an instrument or a music collection"
    PHYSICAL_ATTRIBUTE = "physical_attribute", "a physical attribute"
    ARTWORK = "artwork", "a work of art"
    WRITING = "writing", "a book, letter or poem"
    TOOL = "tool", "a tool"
    WEAPON = "weapon", "a weapon"
    CHILD = "child", "a child"
    PET = "pet", "a pet"
    TOY = "toy", "a toy"
    MEMENTO = "memento", "a memento"
    VEHICLE = "vehicle", "a vehicle"
    PROPERTY = "property", "a house or land"


class Column(Listed):
    ROLE = "role"
    TRAIT = "trait", "defining trait"
    LOVE = "love"
    POSSESSION = "possession", "prized possession"


COLUMNS: dict[Column, type[Listed]] = {
    Column.ROLE: Role,
    Column.TRAIT: Trait,
    Column.LOVE: Love,
    Column.POSSESSION: Possession,
}


def entry_for(card: str, entries: type[Listed]) -> Listed:
    return list(entries)[playing_cards.rank_of(card) - 1]
