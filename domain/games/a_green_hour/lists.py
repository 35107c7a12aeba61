from domain.core import Listed

NAMES = ("Acanthus", "Valerian", "Madling", "Stag", "Xilis", "Ichor", "Other")


class Mantle(Listed):
    BLOOD_RITES = "blood_rites", "Blood Rites"
    SEAS_EMBRACE = "seas_embrace", "Sea’s Embrace"
    VERDANT_BED = "verdant_bed", "Verdant Bed"
    SINGING_SEASON = "singing_season", "Singing Season"
    SWEET_WATERS = "sweet_waters", "Sweet Waters"
    ROOT_CROWN = "root_crown", "Root Crown"


IMAGES = {
    Mantle.BLOOD_RITES: "an offering’s blood, worn as a garment",
    Mantle.SEAS_EMBRACE: "warm seawater, alight with living sparks",
    Mantle.VERDANT_BED: "seedlings that take living flesh for soil",
    Mantle.SINGING_SEASON: "fox, bird and wolf, all in one chord",
    Mantle.SWEET_WATERS: "a summer downpour meant for one person alone",
    Mantle.ROOT_CROWN: "pale roots that rise to bind the pair",
}


class Feature(Listed):
    HANDS = "hands"
    EYES = "eyes"
    BEARING = "bearing"
    VOICE = "voice"


class Prompt(Listed):
    AUTUMN = "autumn", "In the rite’s autumn, which human things fall from you?"
    WINTER = "winter", "In its winter, which human things live on under the snow?"
    SPRING = "spring", "In its spring, what shape do you rise in, and with what powers?"
    SUMMER = "summer", "In its summer, which country is yours, and how does it rejoice?"
    PROCESSION = "procession", "What rises out of the earth to escort you to the temple?"
    DUTIES = "duties", "A century on, no other land god is left. What great work falls to you?"
    CHORES = "chores", "And what small tasks fill your days?"
    SOLITUDE = "solitude", "How do you bear being the only one?"
    DISASTERS = "disasters", "What ruin follows your going?"
    CURSED_LIFE = (
        "cursed_life",
        "A century on, you cannot die until the land does. How do you live?",
    )
    HUNTED_LIFE = "hunted_life", "A century on, you are a god in hiding. How do you live?"
    LAND = "land", "What has the land made of itself without you?"


RITE = (Prompt.AUTUMN, Prompt.WINTER, Prompt.SPRING, Prompt.SUMMER)
RETURN = (Prompt.PROCESSION, Prompt.DUTIES, Prompt.CHORES, Prompt.SOLITUDE)
HUMAN_FLIGHT = (Prompt.DISASTERS, Prompt.CURSED_LIFE, Prompt.LAND)
DIVINE_FLIGHT = (Prompt.DISASTERS, Prompt.HUNTED_LIFE, Prompt.LAND)

PARTS = {1: "Alone Together", 2: "A New God", 3: "The Path Before You"}


def asked(prompt: Prompt) -> str:
    """The question, for someone who has not just read the one before. Labels are kept in logs."""
    return prompt.label.replace("In its ", "In the rite’s ")
