from domain.core import Listed


class Setting(Listed):
    BOUNTY = "bounty", "a bounty hunter, and the space pirate who keeps slipping away"
    ACADEMY = "academy", "a cookery school’s star pupil, and the newcomer on their heels"
    VAMPIRE = "vampire", "a swordmaster, and the vampire who slew their teacher"
    MAGES = "mages", "two apprentices of one great mage"


class Core(Listed):
    PLACE = "place", "cherished place", "where they feel at home"
    POSSESSION = "possession", "treasure", "their dearest possession"
    RESPECT = "respect", "idol", "whose respect they must earn"
    TRUST = "trust", "confidant", "whom they trust"


class Harm(Listed):
    """Each takes two faces of the die, in this order. A label follows the striker's name."""

    DAMAGED = "damaged", "damages"
    STOLEN = "stolen", "steals"
    DESTROYED = "destroyed", "does away with"


class Ability(Listed):
    SWORD_FIGHTING = "sword_fighting"
    ACROBATICS = "acrobatics"
    NIMBLE_FINGERS = "nimble_fingers"
    COOKING = "cooking"
    SUPER_STRENGTH = "super_strength"
    MONEY = "money"
    PHOTOGRAPHIC_MEMORY = "photographic_memory"
    KEEN_SMELL = "keen_smell", "a keen nose"
    X_RAY_VISION = "x_ray_vision", "X-ray vision"
    HEALING = "healing"
    PERFECT_PITCH = "perfect_pitch"
    MATHEMATICS = "mathematics"
    INVISIBILITY = "invisibility"
    JUGGLING = "juggling"
    PUNCHING = "punching"
    SINGING = "singing"
    EMPATHY = "empathy"
    TALKING_TO_ANIMALS = "talking_to_animals"


class Move(Listed):
    """The listed actions. A label follows the rival's name."""

    CORNER = "corner", "cuts off every way out"
    REVEAL = "reveal", "tells how a Core was taken"
    EXPLOIT = "exploit", "finds the flaw in the other’s ability"
    CLASH = "clash", "closes to whispering distance"
    OUTDO = "outdo", "beats the other at their own game"
    HIT = "hit", "lands a blow that hurts"
    TRICK = "trick", "gains ground by a trick"
    TURN_TABLES = "turn_tables", "comes back from the brink"


class Hand(Listed):
    ROCK = "rock", "rock", "beats scissors"
    PAPER = "paper", "paper", "beats rock"
    SCISSORS = "scissors", "scissors", "beats paper"


BEATS = {Hand.ROCK: Hand.SCISSORS, Hand.SCISSORS: Hand.PAPER, Hand.PAPER: Hand.ROCK}


class Verdict(Listed):
    """The loser's fate. A label goes between the two rivals' names."""

    RUINED = "ruined", "takes the last Core from"
    SPARED = "spared", "spares"
    BONDED = "bonded", "finds a bond with"
    OTHER = "other", "has another fate in mind for"
