from domain.core import Listed


class Team(Listed):
    HOME = "home", "the home side"
    AWAY = "away", "the away side"

    @property
    def other(self) -> "Team":
        return Team.AWAY if self is Team.HOME else Team.HOME


class Motivation(Listed):
    WIN = "win_at_all_costs", "to win at all costs"
    WORTH = "prove_your_worth", "to prove their worth"
    SHOW_OFF = "show_off", "to show off"
    REBEL = "rebel_without_a_cause", "to rebel, cause or no cause"
    RIVAL = "bitter_rival", "to crush a bitter rival on this court"
    PERFECTIONIST = "perfectionist", "to be flawless"


class Power(Listed):
    STRENGTH = "strength", "Strength"
    IMMUNITY = (
        "immunity",
        "Immunity (to any Power close by)",
        "Other heroes’ Powers stop working near you.",
    )
    PHASING = "phasing", "Phasing (through solid things)", "You can pass through anything solid."
    FLIGHT = "flight", "Flight"
    SLOW_TIME = "slow_time", "Slow Time"
    GRAVITY_SHIFT = "gravity_shift", "Gravity Shift"
    ICE_AND_FIRE = "ice_and_fire", "Ice and Fire"
    WIND_AND_WATER = "wind_and_water", "Wind and Water"
    TELEKINESIS = "telekinesis", "Telekinesis"
    TELEPATHY = "telepathy", "Telepathy"
    FORCE_FIELDS = "force_fields", "Force Fields"
    ELASTIC_BODY = "elastic_body", "Elastic Body"
    INVISIBILITY = "invisibility", "Invisibility"
    ABSORB_POWER = (
        "absorb_power",
        "Absorb Power (from another hero)",
        "You can take another hero’s Power and use it yourself.",
    )
    ENERGY_BLAST = "energy_blast", "Energy Blast"
    SUPER_SENSES = "super_senses", "Super Senses and Reflexes"
    SHAPE_SHIFTING = "shape_shifting", "Shape-Shifting"
    SPEED = "speed", "Speed"
    TELEPORTATION = "teleportation", "Teleportation"
    ILLUSIONS = "illusions", "Illusions"

    @property
    def short(self) -> str:
        return self.label.partition(" (")[0]


class Limitation(Listed):
    EXHAUSTION = "exhaustion", "Exhaustion (−3 on the action after a Power)"
    PURE_FOCUS = "pure_focus", "Pure Focus (−2 on a Power when Amped or after a failure)"
    OVERCHARGE = "overcharge", "Overcharge (a Power runs wild on a d6 of 4 or more)"
    SPORADIC = "sporadic", "Sporadic (each turn a d6 compels the Power on 5 or more, or forbids it)"
    EMOTION_LINK = "emotion_link", "Emotion Link (no Power unless Amped or after a failure)"
    PAINFUL = "painful", "Painful (the action after a Power keeps the worse of two rolls)"


class Offence(Listed):
    HARM = "harm", "hurting a hero with a Power on purpose"
    DESTRUCTION = "destruction", "wrecking the ball, hoop or floor"
    HOLDING = "holding", "restraining a hero"
    TRAVELLING = "travelling", "running without dribbling"


DIFFICULTIES = {
    3: "unskilled",
    8: "skilled",
    12: "exceptional",
    18: "enlightened",
    20: "impossible",
}
"""Each band's name, by its highest difficulty."""


def band_of(difficulty: int) -> str:
    return next(name for highest, name in DIFFICULTIES.items() if difficulty <= highest)
