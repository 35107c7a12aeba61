from domain.core import Listed


class Career(Listed):
    AGENT = "agent", "Agent"
    ARTIFICER = "artificer", "Artificer"
    ENVOY = "envoy", "Envoy"
    SENTINEL = "sentinel", "Sentinel"


class Skill(Listed):
    DISGUISES = "disguises"
    DODGING = "dodging"
    INFILTRATION = "infiltration"
    MISDIRECTION = "misdirection"
    UNDERWORLD = "underworld"
    ALCHEMY = "alchemy"
    LOGIC = "logic"
    MECHANICS = "mechanics"
    MEDICINE = "medicine"
    SCIENCE = "science"
    BUREAUCRACY = "bureaucracy"
    CONVINCING = "convincing"
    HISTORY = "history"
    LEADERSHIP = "leadership"
    NEGOTIATION = "negotiation"
    AWARENESS = "awareness"
    DEFENSE = "defense", "defence"
    FIGHTING = "fighting"
    TACTICS = "tactics"
    THREATENING = "threatening"


TRAINING = {career: tuple(Skill)[5 * n : 5 * n + 5] for n, career in enumerate(Career)}
"""Skills are listed five to a career, in the careers’ order."""


class Treasured(Listed):
    ANCESTRAL_WEAPON = "ancestral_weapon"
    COIN_PURSE = "coin_purse"
    COOKBOOK = "cookbook"
    ENCHANTED_CLOAK = "enchanted_cloak"
    GLOWING_JEWEL = "glowing_jewel"
    LANGUAGE = "language"
    LOCKPICK_SET = "lockpick_set"
    MAP = "map"
    PENKNIFE = "penknife"
    RARE_CONCOCTION = "rare_concoction"
    SHIELD = "shield"
    SPELL = "spell"
    SPYGLASS = "spyglass"
    TOOLKIT = "toolkit"
    WATCH = "watch"


class Obstacle(Listed):
    LOCKED_DOOR = "locked_door", "a locked door"
    SENTRIES = "sentries"
    CLERKS = "clerks"
    TRAP = "trap", "a trap"
    DISTRACTION = "distraction", "a distraction"
    PUZZLE = "puzzle", "a puzzle"


class Twist(Listed):
    LOST = "lost", "nobody can tell which way is out"
    CLERK = "clerk", "a clerk walks in on them"
    ALARM = "alarm", "an alarm sounds, and sends them running in all directions"
    CAPTURED = "captured", "they are taken prisoner"
    SEPARATED = "separated", "one of them is missing, and cannot be left behind"
    LOCKED_IN = "locked_in", "a key turns on the far side of the door"


class Briefing(Listed):
    OPENING = (
        "opening",
        "They served the Summrial Dominion until they understood it. It still holds a dossier on"
        " each of them, and no new life can start while those exist. They have got inside the Hall"
        " of Records. Now they must find out where the files are kept, and reach them.",
    )
    DOSSIERS = (
        "dossiers",
        "The files are in their hands, and each holds a whole life. They can take only half of it"
        " with them: the skills that the Dominion taught for its own ends, or the gifts that came"
        " from people who cared.",
    )
    CLOSING = (
        "closing",
        "The Hall is far behind. As far as any paper knows, these people were never born, and what"
        " they do next is their own affair.",
    )
