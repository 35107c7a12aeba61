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
    MOON = (
        "moon",
        "Was answered by the moon",
        "They howled, and the moon howled too. What did it mean?",
    )
    DEN = (
        "den",
        "Journeyed to the first den",
        "The first den is where werewolves began. What was there?",
    )
    HUNTERS = (
        "hunters",
        "Beat a band of hunters single-handed",
        "Humans came to kill wolves. How did one wolf stop them all?",
    )
    ENEMY_GROUND = (
        "enemy_ground",
        "Took prey on enemy ground",
        "Whose land was it, and why hunt there?",
    )
    BULLET = (
        "bullet",
        "Lived through silver in the heart",
        "A silver bullet should kill any werewolf. Why did this one not?",
    )
    DREAMS = (
        "dreams",
        "Dreamed what lost forebears dreamed",
        "What did the long dead have to show them?",
    )
    LABYRINTH = (
        "labyrinth",
        "Found a way out of the Lost Labyrinth",
        "Few leave that maze. Where is it, and how did they get out?",
    )
    HIDE = "hide", "Came upon a forebear’s pelt", "Whose skin was it, and who had it?"
    YEARS = (
        "years",
        "Gave up years when the moon called",
        "The moon took part of their life. What was it for?",
    )
    BORDERS = (
        "borders",
        "Spent a life guarding the borders",
        "They lived apart to keep the pack safe. From what?",
    )


class PackEvent(Listed):
    LONGEST_NIGHT = (
        "longest_night",
        "Brought one another through the longest night",
        "What made that night so long, and who saved whom?",
    )
    STARSTONE = (
        "starstone",
        "Came upon the starstone, defeated",
        "The starstone is yours to invent: a fallen star, a weapon, a creature. What was it, and"
        " what had beaten it?",
    )
    FEAST = (
        "feast",
        "Ate the hearts of slain hunters",
        "Who were the hunters, and what did the feast change?",
    )
    SILVER = (
        "silver",
        "Grew hardened to silver",
        "Silver is a werewolf’s poison. How did the pack learn to bear it?",
    )
    FIRST_WOLF = (
        "first_wolf",
        "Were visited by the first wolf in their worst hour",
        "The ancestor of all werewolves came. What was the need?",
    )
    CASTLE = (
        "castle",
        "Took a castle under a high moon",
        "Whose castle was it, and what did the pack want there?",
    )


class Vision(Listed):
    ANSWER = (
        "answer",
        "The moon will answer you",
        "You will howl, and hear it howl back. What will it say?",
    )
    PILGRIMAGE = (
        "pilgrimage",
        "You will journey to the first den",
        "It is where werewolves began. What will you seek there?",
    )
    OPENNESS = (
        "openness",
        "You will live unhidden among humans",
        "How will you stop hiding, and how will they take it?",
    )
    PEACE = "peace", "You will make peace between wolves", "Who is at war, and what will end it?"
    DEATHLESS = (
        "deathless",
        "You will cheat death as no other has",
        "How will you do it, and at what price?",
    )
    GATES = (
        "gates",
        "You will unbar the way to the moonscape",
        "The moonscape is yours to invent. What lies beyond its gates?",
    )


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
