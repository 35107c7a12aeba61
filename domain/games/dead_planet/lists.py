from domain.core import Listed


class Phase(Listed):
    CREW = "crew"
    BONDS = "bonds", "love and loathing"
    DESCENT = "descent", "the descent"
    SURFACE = "surface", "the surface of Mars"


class Result(Listed):
    ALL_LOST = "all_lost", "nobody is left alive, and Mars is silent again."
    WENT_HOME = "went_home", "the survivors leave Mars to its dead, and go home."
    STRANDED = "stranded", "the survivors are stranded on Mars for good."


class Fate(Listed):
    CRASHED = "crashed", "died in the crash"
    KILLED = "killed", "was killed on Mars"
    LOST = "lost", "broke, and was lost to Mars"
    SURVIVED = "survived"


class Action(Listed):
    MECHANICAL_CONSTRUCTION = "mechanical_construction"
    PROGRAMMING = "programming"
    CHEMISTRY = "chemistry"
    BOTANY = "botany"
    MEDICINE = "medicine"
    COMBAT = "combat"
    DANCE = "dance"
    ATHLETICS = "athletics"
    PERSUASION = "persuasion"
    COUNSELLING = "counselling"
    OBSERVATION = "observation"
    INVESTIGATION = "investigation"


class Symptom(Listed):
    PARANOIA = "paranoia", "paranoia", "you trust nobody"
    PANIC_AND_DESPAIR = "panic_and_despair", "panic and despair", "you are sure that it is hopeless"
    HYPERAGGRESSION = "hyperaggression", "hyperaggression", "you lash out"
    DELUSIONS = "delusions", "delusions", "you believe what is not so"
    APATHY_AND_FATIGUE = (
        "apathy_and_fatigue",
        "apathy and fatigue",
        "you can hardly make yourself care",
    )
    RISK_TAKING = "risk_taking", "risk-taking", "danger no longer stops you"


class Harm(Listed):
    """The kinds of consequence, each labelled as the dead would choose it."""

    INJURY = "injury", "Injure someone"
    DEATH = "death", "Kill someone"
    STRESS = "stress", "Inflict Stress"
    LIMITED_SUCCESS = "limited_success", "Limit their success"
    LOST_SUPPLIES = "lost_supplies", "Take equipment or supplies"
    CLOCK = "clock", "Move a clock"
    WORSE_SITUATION = "worse_situation", "Make things worse"


class Direction(Listed):
    FILL = "fill"
    EMPTY = "empty"


class Degree(Listed):
    """How well a roll went, from worst to best."""

    FAILURE = "failure", "failure, with consequences"
    MIXED = "mixed", "success, with consequences"
    SUCCESS = "success", "a clean success"
    GREAT = "great", "a great success"

    @property
    def segments(self) -> int:
        return {Degree.FAILURE: 0, Degree.MIXED: 1, Degree.SUCCESS: 2, Degree.GREAT: 4}[self]

    @property
    def has_consequences(self) -> bool:
        return self in (Degree.FAILURE, Degree.MIXED)
