from domain.core import Listed


class Trait(Listed):
    MIND = "mind", "Mind"
    BODY = "body", "Body"
    SPIRIT = "spirit", "Spirit"
    POTENTIA = "potentia", "Potentia"
    MATERIA = "materia", "Materia"
    NATURIA = "naturia", "Naturia"


class Faction(Listed):
    STOKERS = "stokers", "Stokers"
    HAMMERERS = "hammerers", "Hammerers"
    RUINERS = "ruiners", "Ruiners"


class Opportunity(Listed):
    CAVE = "cave", "a far cave, ringed by strange beasts"
    POWER_PLANT = "power_plant", "a dead city’s rotting power plant"
    RIVAL_TRAIN = "rival_train", "a rival train-city"
    TREE_SETTLEMENT = "tree_settlement", "a settlement hung in a giant tree"
    BEAST = "beast", "the belly of a colossal beast"
    SKYSHIP = "skyship", "an old skyship, moored over the forest"
    GROVE = "grove", "a mutated grove"
    WRECK = "wreck", "a wrecked train-city"
    MINE = "mine", "a flooded mine"
    WYRD_SOURCE = "wyrd_source", "a wellspring of wyrd energy"


CORE_TRAITS = (Trait.MIND, Trait.BODY, Trait.SPIRIT)
FACTION_TRAITS = {
    Faction.STOKERS: Trait.POTENTIA,
    Faction.HAMMERERS: Trait.MATERIA,
    Faction.RUINERS: Trait.NATURIA,
}
DUTIES = {
    Faction.STOKERS: "tend the boiler",
    Faction.HAMMERERS: "mend the engine",
    Faction.RUINERS: "feed the city",
}
USES = {
    Trait.MIND: "wits and reasoning",
    Trait.BODY: "muscle, grit and agility",
    Trait.SPIRIT: "feelings, people and the uncanny",
    Trait.POTENTIA: "heat, steam and current",
    Trait.MATERIA: "old machines and buildings",
    Trait.NATURIA: "whatever lives or grows",
}
THEORIES = (
    "The rails ring with the city’s passing, and the vine cannot bear the note.",
    "The rails are star-metal, and poison to it.",
    "The rails are under the protection of old gods, by a pact that outlived its makers.",
)


def about_faction(faction: Faction) -> str:
    trait = FACTION_TRAITS[faction]
    return f"They {DUTIES[faction]}. Their trait is {trait.label}: {USES[trait]}."
