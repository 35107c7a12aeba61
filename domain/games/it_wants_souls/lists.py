from domain.core import Listed


class Glimpse(Listed):
    """What the first night shows of the Family."""

    ROUTINE = "routine", "What are you doing on an ordinary evening?"
    AFFECTION = "affection", "What do you love in the others?"
    TROUBLE = "trouble", "What trouble did the Family bring with it?"


class Question(Listed):
    """The Outsider's four cards."""

    TRAPPED_FOR = "trapped_for", "how long it has been trapped"
    BOUND_TO = "bound_to", "what it is bound to"
    PURPOSE = "purpose", "what it wants a soul for"
    WANTED = "wanted", "whose soul it wants"


class Purpose(Listed):
    """What the Outsider would do with a soul."""

    TORMENT = "torment", "to keep it in the house, and torment it"
    INHABIT = "inhabit", "to wear the body that it leaves"


class TerrorKind(Listed):
    """The six kinds of Terror, by die face."""

    EXPLOIT = (
        "exploit",
        "a fear or weakness preyed upon",
        "two dice: turn what is on their sheet against them",
    )
    SPIRITS = (
        "spirits",
        "the captive dead",
        "one die: other spirits, shut in here and under your command",
    )
    TRUE_NATURE = (
        "true_nature",
        "a glimpse of what it really is",
        "one die: let part of your real self show",
    )
    CRESCENDO = (
        "crescendo",
        "small wrongnesses that mount",
        "one die: begin with something slight, and build",
    )
    POSSESSION = "possession", "possession", "one die: take over one of the Family for a while"
    HOUSE = "house", "the house itself", "one die: doors, stairs and walls turn on them"


class Gap(Listed):
    """The time between two scenes. Each takes two faces of the die."""

    DAYS = "days"
    WEEKS = "weeks"
    MONTHS = "months"

    @classmethod
    def rolled(cls, face: int) -> "Gap":
        return list(cls)[(face - 1) // 2]


class Aim(Listed):
    """What a building scene is about."""

    ACTING_NORMAL = (
        "acting_normal",
        "acting as if all were well",
        "a birthday, a supper, an ordinary day",
    )
    RELIGIOUS_HELP = "religious_help", "turning to religion", "a priest, a blessing, an exorcist"
    SCIENTIFIC_HELP = (
        "scientific_help",
        "turning to science",
        "a doctor, a surveyor, cameras in the hall",
    )
