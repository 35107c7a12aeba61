"""The actions, positions and throws."""

from domain.core import Listed


class Action(Listed):
    ATHLETICS = "athletics", "Athletics"
    INSTINCT = "instinct", "Instinct"
    INTEL = "intel", "Intel"
    OBSERVE = "observe", "Observe"
    ENGINEER = "engineer", "Engineer"
    STEALTH = "stealth", "Stealth"
    SKIRMISH = "skirmish", "Skirmish"
    SHOOT = "shoot", "Shoot"
    COMMAND = "command", "Command"
    DIALOGUE = "dialogue", "Dialogue"
    THREATEN = "threaten", "Threaten"


USES = {
    Action.ATHLETICS: "feats of speed and strength",
    Action.INSTINCT: "quick wits and quicker reactions",
    Action.INTEL: "what files and sources have told you",
    Action.OBSERVE: "what you can see for yourself, in a face or a place",
    Action.ENGINEER: "making and mending equipment",
    Action.STEALTH: "going unseen, or unrecognised",
    Action.SKIRMISH: "fighting at arm’s length",
    Action.SHOOT: "fighting at a distance",
    Action.COMMAND: "leading people, and keeping their spirits up",
    Action.DIALOGUE: "winning people over, or consoling them",
    Action.THREATEN: "getting your way through fear",
}


class Position(Listed):
    PERSONNEL = "personnel"
    INTELLIGENCE = "intelligence"
    OPERATIONS = "operations"
    COMMUNICATIONS = "communications"
    TRAINING = "training"
    ENGINEERING = "engineering"


SKILLS = {
    Position.PERSONNEL: (Action.COMMAND, Action.DIALOGUE, Action.THREATEN),
    Position.INTELLIGENCE: (Action.INTEL, Action.THREATEN, Action.ENGINEER),
    Position.OPERATIONS: (Action.OBSERVE, Action.INTEL, Action.INSTINCT),
    Position.COMMUNICATIONS: (Action.ENGINEER, Action.DIALOGUE, Action.INSTINCT),
    Position.TRAINING: (Action.THREATEN, Action.COMMAND, Action.OBSERVE),
    Position.ENGINEERING: (Action.ENGINEER, Action.INSTINCT, Action.OBSERVE),
}


class Proficiency(Listed):
    UNMATCHED = "unmatched", "Unmatched"
    TALENTED = "talented", "Talented"
    ALL_RIGHT = "all_right", "All Right"
    BAD = "bad", "Bad"


class Hand(Listed):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


BEATS = {Hand.ROCK: Hand.SCISSORS, Hand.PAPER: Hand.ROCK, Hand.SCISSORS: Hand.PAPER}


class Gear(Listed):
    TERROR = "terror", "Terror", "they are afraid for their world"
    THREAT = "threat", "Threat", "someone menaces them, or comes between you"


class Blow(Listed):
    HARMED = "harmed", "comes to terrible harm", "they stay in the story"
    FLED = "fled", "flees the city", "they are gone for good"
    TAKEN = "taken", "is taken away", "they are gone for good"
