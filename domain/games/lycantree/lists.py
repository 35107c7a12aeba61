from domain.core import Listed


class Kinship(Listed):
    SELF = "self", "the youngest"
    MATERNAL_PARENT = "maternal_parent"
    SIBLING = "sibling"
    AUNT = "aunt"
    UNCLE = "uncle"
    PARENTS_SIBLING = "parents_sibling", "parent’s sibling"
    OTHER_PARENT = "other_parent"
    GRANDPARENT = "grandparent"
    COUSIN = "cousin"
    OTHER_KIN = "other_kin", "more distant kin"


NEAR_KIN = (Kinship.SIBLING, Kinship.AUNT, Kinship.UNCLE, Kinship.PARENTS_SIBLING)
"""Every pack has at least one of these."""


class Absence(Listed):
    DEAD = "dead"
    OUTSIDE = "outside", "outside the pack"


class MemberQuestion(Listed):
    DUTY = "duty", "What does the family rely on this wolf for?"
    CHARACTER = "character", "When were they most unmistakably themselves?"
    TRUST = "trust", "Why is their word trusted, and when did they break it?"
    BOND = "bond", "Who is dearest to them, and how can you tell?"


class PackQuestion(Listed):
    RENOWN = "renown", "What do witches, ghosts and the like say of this pack?"
    MARK = "mark", "What mark has it left on the world of humans?"
    LAWS = "laws", "Which law does it uphold, and which will it always break, given cause?"
    AMBITION = "ambition", "To what end would these wolves put their strength?"


class Deed(Listed):
    MOON = "moon", "Was answered by the moon"
    DEN = "den", "Journeyed to the first den"
    HUNTERS = "hunters", "Beat a band of hunters single-handed"
    ENEMY_GROUND = "enemy_ground", "Took prey on enemy ground"
    BULLET = "bullet", "Lived through silver in the heart"
    DREAMS = "dreams", "Dreamed what lost forebears dreamed"
    LABYRINTH = "labyrinth", "Found a way out of the Lost Labyrinth"
    HIDE = "hide", "Came upon a forebear’s pelt"
    YEARS = "years", "Gave up years when the moon called"
    BORDERS = "borders", "Spent a life guarding the borders"


class PackEvent(Listed):
    LONGEST_NIGHT = "longest_night", "Brought one another through the longest night"
    STARSTONE = "starstone", "Came upon the starstone, defeated"
    FEAST = "feast", "Ate the hearts of slain hunters"
    SILVER = "silver", "Grew hardened to silver"
    FIRST_WOLF = "first_wolf", "Were visited by the first wolf in their worst hour"
    CASTLE = "castle", "Took a castle under a high moon"


class Vision(Listed):
    ANSWER = "answer", "The moon will answer you"
    PILGRIMAGE = "pilgrimage", "You will journey to the first den"
    OPENNESS = "openness", "You will live unhidden among humans"
    PEACE = "peace", "You will make peace between wolves"
    DEATHLESS = "deathless", "You will cheat death as no other has"
    GATES = "gates", "You will unbar the way to the moonscape"


class Section(Listed):
    MEMBER_ANSWERS = "member_answers"
    DEEDS = "deeds"
    PACK_ANSWERS = "pack_answers"
    PACK_EVENTS = "pack_events"
    VISIONS = "visions"


TOPICS: dict[Section, type[Listed]] = {
    Section.MEMBER_ANSWERS: MemberQuestion,
    Section.DEEDS: Deed,
    Section.PACK_ANSWERS: PackQuestion,
    Section.PACK_EVENTS: PackEvent,
    Section.VISIONS: Vision,
}
