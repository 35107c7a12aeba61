"""The rulebook's lists, in printed order."""

from domain.core import Listed


class PigTrait(Listed):
    CURIOUS = "curious"
    BELLIGERENT = "belligerent"
    COWARDLY = "cowardly"
    RAVENOUS = "ravenous"
    VOCAL = "vocal"
    PUNGENT = "pungent"
    ENORMOUS = "enormous"
    FILTHY = "filthy"
    CHEEKY = "cheeky"
    STUBBORN = "stubborn"


class Expertise(Listed):
    LIFTING = "lifting", "heavy lifting"
    FAST_TALK = "fast_talk", "fast talk"
    SHOWMANSHIP = "showmanship", "conjuring, song and dance"
    DISGUISE = "disguise", "disguising anyone"
    MECHANICS = "mechanics", "mending and sabotaging machines"
    MIXOLOGY = "mixology", "mixing cocktails"


class Flaw(Listed):
    CANAPES = "canapes", "cannot pass a canapé"
    LUST = "lust", "lusts after the best man or maid of honour"
    SMALL_TALK = "small_talk", "cannot get out of a conversation"
    THIEF = "thief", "pockets whatever is lying about"
    EXES = "exes", "has exes at every table"
    CLUMSY = "clumsy", "never carries a load without dropping it"


class Betrayal(Listed):
    HEART = "heart", "a broken heart"
    BUSINESS = "business", "a wrecked business"
    ART = "art", "an unkind word about their art"
    RELATIONSHIP = "relationship", "a relationship split up"
    TREASURE = "treasure", "a treasured thing destroyed"
    ENGAGEMENT = "engagement", "a wedding upstaged by news of an engagement"


class Spouse(Listed):
    BRIDE = "bride", "the bride"
    GROOM = "groom", "the groom"


class Cutaway(Listed):
    DREAM = "dream", "Dream"
    HATRED = "hatred", "Hatred"
    BETRAYAL = "betrayal", "Betrayal"


class Track(Listed):
    SCHEME = "scheme", "Scheme"
    SUSPICION = "suspicion", "Suspicion"


STAGES = {
    Track.SCHEME: (
        "The pig is delivered",
        "The pig is moved into place",
        "Something fiddly and essential is rigged",
        "A snag turns up that nobody foresaw",
        "The great unveiling draws near",
    ),
    Track.SUSPICION: (
        "A guest hears something",
        "A guest smells something",
        "A guest treads in something",
        "A guest thinks they may have seen a pig",
        "A guest is quite sure about the pig",
    ),
}

GAMBITS = {
    4: "d4: hardly about the pig at all",
    6: "d6: awkward, and likely to raise eyebrows",
    8: "d8: bold and difficult",
    10: "d10: utterly reckless",
}
