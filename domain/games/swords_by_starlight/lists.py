"""The rulebook's lists. A label that begins with a verb follows an heir's name."""

from domain.core import Listed

NAMES = (
    "Cassini",
    "Aries",
    "Verity",
    "Petrichor",
    "Elara",
    "Ceres",
    "Invictus",
    "Truebright",
    "Astra",
    "Lyra",
    "Denevi",
    "Strand",
)
HOUSE_DETAILS = ("informers everywhere", "an ocean homeworld", "a ruler who has never left home")
TERRAINS = ("cramped", "cavernous", "overgrown", "high", "populated", "abandoned")


class Probing(Listed):
    TEASE = "tease", "dangles a House secret"
    PRAISE = "praise", "praises the other’s House"
    FLIRT = "flirt", "flirts, deniably"
    DANCE_MOVE = "dance_move", "leads a new figure"
    OTHER = "other", "fishes for information"


class Gesture(Listed):
    GIFT = "gift", "offers a lavish gift"
    REVELATION = "revelation", "gives up a House secret"
    FLIRTATION = "flirtation", "flirts for all to see"
    OTHER = "other", "bids for trust"


class Reception(Listed):
    LAUGHTER = "laughter", "laughs"
    GRACE = "grace", "is gracious about it"


class Escalation(Listed):
    CORNER = "corner", "drives the other into a corner"
    FIRE = "fire", "starts a fire"
    DARE = "dare", "dares the other into danger"
    OTHER = "other", "raises the stakes"


class Blow(Listed):
    KILL = "kill", "kills"
    DISABLE = "disable", "disables"
    DISARM = "disarm", "disarms"


class Aftermath(Listed):
    CAPTURE = "capture", "takes a prisoner"
    LET_ESCAPE = "let_escape", "lets them go"


class Miss(Listed):
    FEINT = "feint", "a feint", "it was never the real blow"
    LUCK = "luck", "sheer luck", "it should have had you"
    BETTER_FIGHTER = "better_fighter", "better swordplay", "you are simply better"
