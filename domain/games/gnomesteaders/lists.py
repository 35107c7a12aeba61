from domain.core import Listed, Text

NAMES = ("Lief", "Frida", "Knud", "Helga", "Skarde", "Sigrid", "Svend", "Yrsa", "Odger", "Ulfhild")


class Occupation(Listed):
    WARRIOR = "warrior", "Warrior"
    ROVER = "rover", "Rover"
    CRAFTER = "crafter", "Crafter"
    SAGE = "sage", "Sage"
    ORACLE = "oracle", "Oracle"
    TRICKSTER = "trickster", "Trickster"


FIELDS = {
    Occupation.WARRIOR: "combat or tactics",
    Occupation.ROVER: "stealth, hunting or foraging",
    Occupation.CRAFTER: "making, planning or building",
    Occupation.SAGE: "learning, knowing or carrying out a plan",
    Occupation.ORACLE: "omens, rites or magic",
    Occupation.TRICKSTER: "lies, tricks or spying",
}


class Season(Listed):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    FALL = "fall"


METHODS = {
    Season.WINTER: ("endurance", "harshness", "cunning", "wisdom"),
    Season.SPRING: ("innocence", "vigour", "agility", "compassion"),
    Season.SUMMER: ("courage", "brashness", "strength", "aggression"),
    Season.FALL: ("intelligence", "honesty", "freedom", "arrogance"),
}

STRESS = {
    Season.WINTER: "despair",
    Season.SPRING: "mania",
    Season.SUMMER: "rage",
    Season.FALL: "fear",
}


class Conflict(Listed):
    NATURE = "nature", "nature against gnome", "weather, beasts or blight"
    GNOME = "gnome", "gnome against gnome", "a feud or a rival band"
    SUPERNATURAL = "supernatural", "something uncanny", "spirits, curses or magic"
    CULTURAL = "cultural", "a clash of customs", "old ways against new, or odd neighbours"
    INTERPERSONAL = "interpersonal", "a personal matter", "love, pride or a quarrel"
    BIG_WORLD = "big_world", "the big world closing in", "humans, and their pets and machines"


RESULTS = {
    1: "failure, and a calamity for all",
    2: "failure, at a cost to {roller}",
    3: "failure, with a silver lining",
    4: "success, with a snag",
    5: "success, and a gain for {roller}",
    6: "success, and a marvel for all",
}

CHAPTERS = {1: "A New Home", 2: "The Dangers of Home", 3: "Settling Down"}

THEMES = {
    1: "Show a part of the homestead as it goes up, and what threatens it.",
    2: "Make it dangerous: the odds against the homestead are lengthening.",
    3: "Let the dangers ebb, as the gnomes put down roots.",
}


def result_for(total: int, roller: Text) -> Text:
    return RESULTS[total].format(roller=roller)
