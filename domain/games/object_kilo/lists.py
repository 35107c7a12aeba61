from typing import Annotated

from domain.core import Listed, Text, Value, ask


class Problem(Listed):
    PARENT = "parent", "an old parent who is failing fast"
    CHILD = "child", "a firstborn who has gone off the rails"
    SPOUSE = "spouse", "a miserable spouse who has mentioned divorce"
    SPY = "spy", "someone pulling their strings, most likely a spy"
    ADDICTION = "addiction", "an addiction, and creditors who will not wait"
    ESTATE = "estate", "relatives carving up their late parents’ estate"


class BadChoice(Listed):
    FAKED_DATA = "faked_data", "years of made-up results"
    AFFAIR = "affair", "an affair with one of the Area 10 canteen staff"
    SECURITY = "security", "one slip that security will not let go"
    DR_LEE = "dr_lee", "a feud with Dr Lee"
    DR_PONDO = "dr_pondo", "becoming the one whom Dr Pondo tells everything"
    TAKING_IT_HOME = "taking_it_home", "borrowing Object Kilo for the odd weekend"


class Stress(Listed):
    ANXIETY = "anxiety"
    ANGER = "anger"
    PARANOIA = "paranoia"
    CONFUSION = "confusion"
    FRUSTRATION = "frustration"


class Sphere(Listed):
    BUREAUCRACY = "bureaucracy", "Bureaucracy"
    SCIENCE = "science", "Science"
    QUALITY_OF_LIFE = "quality_of_life", "Quality of Life"
    WORK_ENVIRONMENT = "work_environment", "Work Environment"
    HOME_LIFE = "home_life", "Home Life"
    THE_WORLD = "the_world", "The World"


ANNOYANCES = {
    Sphere.BUREAUCRACY: (
        "a security review, for no reason",
        "budget cuts",
        "a security crackdown",
        "pointless forms",
        "a prying appraisal",
        "a compulsory medical",
    ),
    Sphere.SCIENCE: (
        "two results that cannot both be true",
        "an experiment running wild",
        "a good lead that goes nowhere",
        "blind fury at the cube",
        "a prize for an oily fool",
        "an answer that you are not cleared for",
    ),
    Sphere.QUALITY_OF_LIFE: (
        "worse food in the dormitory",
        "a sudden room-mate",
        "the pool shut until further notice",
        "the flight home moved, unannounced",
        "mould",
        "different channels on the dormitory television",
    ),
    Sphere.WORK_ENVIRONMENT: (
        "a new colleague",
        "a dependable colleague cracking up",
        "somebody fumbling the cube",
        "a method that would kill someone",
        "a dignitary who must see the cube",
        "slow new safety procedures",
    ),
    Sphere.HOME_LIFE: (
        "unreasonable demands",
        "duties sprung on you",
        "bitter blame",
        "questions from officials",
        "forms that cannot be filled in",
        "chores that slipped your mind",
    ),
    Sphere.THE_WORLD: (
        "taxes",
        "the police",
        "the neighbours",
        "missed appointments",
        "commitments that you forgot",
        "hold-ups and missed connections",
    ),
}
ENTRIES = 6


class Annoyance(Value, frozen=True):
    """One entry, counted from 1, of one of the Aggravation's lists."""

    sphere: Annotated[Sphere, ask("Which list is it from?")]
    entry: Annotated[int, ask("Which number is it on your Annoyances sheet, from 1 to 6?")]

    @property
    def label(self) -> Text:
        return f"{ANNOYANCES[self.sphere][self.entry - 1]} ({self.sphere.label})"
