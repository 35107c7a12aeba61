from domain.core import Listed


class Stat(Listed):
    STRENGTH = "strength", "strength", "to fight, climb or force"
    REASON = "reason", "reason", "to know, notice or persuade"
    RESILIENCE = "resilience", "resilience", "to endure, and to hold off Grief"


class Role(Listed):
    KEEPER = "keeper", "Keeper"
    LECTOR = "lector", "Lector"
    MAGE = "mage", "Mage"
    PRIESTESS = "priestess", "Priestess"
    SCOUT = "scout", "Scout"
    SOLDIER = "soldier", "Soldier"


FIXED_STATS = {
    Role.LECTOR: {Stat.STRENGTH: 0, Stat.REASON: 3, Stat.RESILIENCE: 1},
    Role.MAGE: {Stat.STRENGTH: 0, Stat.REASON: 2, Stat.RESILIENCE: 2},
    Role.PRIESTESS: {Stat.STRENGTH: 0, Stat.REASON: 1, Stat.RESILIENCE: 3},
    Role.SCOUT: {Stat.STRENGTH: 2, Stat.REASON: 2, Stat.RESILIENCE: 0},
    Role.SOLDIER: {Stat.STRENGTH: 3, Stat.REASON: 0, Stat.RESILIENCE: 1},
}

DUTIES = {
    Role.KEEPER: "holds the vessel in which the Heart must travel",
    Role.LECTOR: "keeps the lore, and speaks for the elves among humans",
    Role.MAGE: "commands fire and ice",
    Role.PRIESTESS: "tends the company’s spirit in the Moon Mother’s name",
    Role.SCOUT: "finds the way, and needs no guard",
    Role.SOLDIER: "stands between the others and danger",
}


class Downfall(Listed):
    COWARD = "coward", "Coward"
    DESTROYER = "destroyer", "Destroyer"
    FOOL = "fool", "Fool"
    HERETIC = "heretic", "Heretic"
    IRRESOLUTE = "irresolute", "Irresolute"
    TRAITOR = "traitor", "Traitor"


UNDOINGS = {
    Downfall.COWARD: "to shrink away and not be found",
    Downfall.DESTROYER: "to ruin a thing beyond price",
    Downfall.FOOL: "to misjudge, terribly",
    Downfall.HERETIC: "to turn preacher against the Moon Mother",
    Downfall.IRRESOLUTE: "to freeze whenever a choice matters",
    Downfall.TRAITOR: "to sell out the quest",
}


class Desire(Listed):
    GO_HOME = "go_home", "to have this errand over, and be home"
    PROVE_WORTH = "prove_worth", "to be found worthy by the Moon Mother"
    WIN_LOVE = "win_love", "to be loved by one of the company"
    BE_BEST = "be_best", "to outshine all the others"
    STAY = "stay", "to make a home among mortals, horrors and all"
    BRING_ORDER = "bring_order", "to tame and govern humankind"


class Possession(Listed):
    SWORD = "sword", "a gilded sword of rank"
    DECREE = "decree", "the high chancellor’s secret decree"
    HAIRBRUSH = "hairbrush", "the Moon Mother’s gift of a hairbrush"
    CLOAK = "cloak", "a cloak of disguise"
    GLOVE = "glove", "an enchanted silk glove"
    OWL = "owl", "an owl companion"


class Place(Listed):
    SHORE = "rocky_shore", "The Rocky Shore"
    VILLAGE = "human_village", "The Human Village"
    ROAD = "thieves_road", "The Thieves’ Road"
    FOREST = "gray_forest", "The Gray Forest"
    CRYPT = "sun_kings_crypt", "The Sun King’s Crypt"
    WRATH = "sun_kings_wrath", "The Sun King’s Wrath"


class Trouble(Listed):
    MIST = "mist_of_desolation", "the Mist of Desolation"
    FOOLS = "human_fools", "Human Fools"
    BEAST = "night_beast", "the Night Beast"
    GHOSTS = "ghosts_of_the_broken", "the Ghosts of the Broken"
    MIRROR = "thing_in_the_mirror", "the Thing in the Mirror"
    SPECTER = "specter_of_grief", "the Specter of Grief"
