from domain.core import Listed


class Manner(Listed):
    ENORMOUS = "enormous", "an enormous"
    HONORABLE = "honorable", "an honourable"
    MASTERMIND = "mastermind", "a mastermind"
    ROMANTIC = "romantic", "a romantic"
    SNEAKY = "sneaky", "a sneaky"
    UNDEAD = "undead", "an undead"


class Creature(Listed):
    DRAGON = "dragon"
    DEMON = "demon"
    VAMPIRE = "vampire"
    AUTOMATON = "automaton"
    WIZARD = "wizard"
    WARLORD = "warlord"


class Aim(Listed):
    DEVOUR = "devour", "hungry for every living soul"
    RULE = "rule", "reaching for the throne"
    RITUAL = "ritual", "at work on a dark ritual"
    KILL = "kill", "bent on slaughter"
    ARMY = "army", "at the head of a vast army"
    FORTUNE = "fortune", "heaping up riches"
