from domain.core import Listed, Text


class Stat(Listed):
    YOUTH = "youth", "Youth", "to steal, dash or dodge"
    FEELINGS = "feelings", "Feelings", "to smash, fight or pester"


class Power(Listed):
    MIMICRY = "mimicry", "Mimicry"
    LOUDNESS = "loudness", "Loudness"
    TOOLS = "tools", "Tools"
    MEMORY = "memory", "Memory"
    PORTENT = "portent", "Portent"
    WOLVES = "wolves", "Wolves"

    @property
    def explained(self) -> Text:
        knack = {
            Power.MIMICRY: "can copy any sound, voices included",
            Power.LOUDNESS: "can be heard three fields away",
            Power.TOOLS: "is handy with a twig or a stone",
            Power.MEMORY: "spots a pattern, and is seldom fooled twice",
            Power.PORTENT: "bodes ill at will",
            Power.WOLVES: "knows some wolves socially",
        }
        return f"{self.label} ({knack[self]})"


class Hate(Listed):
    OWLS = "owls"
    CARS = "cars"
    WINDOWS = "windows"
    OLD_MEMES = "old_memes"
    CAPITALISM = "capitalism"


class Insecurity(Listed):
    WINGSPAN = "wingspan"
    BEAK = "beak"
    ATHLETICISM = "athleticism"
    SIZE = "size"
    ACCOMPLISHMENTS = "accomplishments"
    LITERATURE = "literature", "grasp of nineteenth-century literature"


NAMES = (
    "Mordechai",
    "Shriek",
    "Lilith",
    "Shadow",
    "Knife",
    "Allen",
    "Carol",
    "Goblin",
    "Vape",
    "Lucifer",
    "Asmodeus",
)


class Goal(Listed):
    SHINY = "steal_something_shiny"
    OWL = "mess_with_an_owl"
    TRASH = "get_into_trash"
    SCORE = "settle_a_score"


class Condition(Listed):
    ANGER = "anger"
    JEALOUSY = "jealousy"
    DEPRESSION = "depression"
    INFATUATION = "infatuation"
    EXISTENTIAL_DREAD = "existential_dread"
    JOIE_DE_VIVRE = "joie_de_vivre"


class Verdict(Listed):
    ACCOMPLISHED = "accomplished", "accomplished", "The gang has done what it set out to do."
    SUCKS_NOW = "sucks_now", "it sucks now", "You give up, and act as if you never cared."


class Activity(Listed):
    BATHING = "bathing", "bathing in a puddle"
    ANTING = "anting", "anting in a nice warm anthill", "Ravens really do this: the ants feel nice."
    EATING_TRASH = "eating_trash"
    WATCHING_SOMETHING_BURN = "watching_something_burn"


class RantEnding(Listed):
    LESSON = "lesson", "a lesson is learned", "You each gain 1 Maturity."
    FRUSTRATED = (
        "frustrated",
        "it ends in a frustrated caw",
        "Nobody matures, and the whole gang caws along.",
    )


class Gesture(Listed):
    STUNT = "stunt", "a stunt"
    GIFT = "gift", "a gift"
    POEM = "poem", "a poem"


class Hearing(Listed):
    AFFIRMING = "affirming", "affirming", "They like you. They gain 1 Maturity."
    MOCKING = "mocking", "mocking", "They are laughing at you. You gain 1 Maturity."
