"""Each cost is written for the gift in the same place, and must do for a regift too."""

from domain.core import Samples

SAMPLES: Samples = {
    "setting.own": ("a lighthouse in the winter of 1911", "a circus on its last tour"),
    "event": ("a farewell supper by candlelight", "a birthday that everyone nearly forgot"),
    "name": ("Odile", "Barnaby", "Philippa", "Anatole", "Wilhelmina"),
    "role.own": ("piano tuner", "retired smuggler", "beekeeper"),
    "trait.own": ("incurably hopeful", "never on time", "easily moved"),
    "love.own": ("thunderstorms", "being proved right", "very old cheese"),
    "possession.own": (
        "a grandmother’s telescope",
        "a magnificent moustache",
        "an enormous marrow",
    ),
    "introduction": (
        "I have never once asked what anything costs.",
        "People say that I overdo things. I sent each of them a long letter about it.",
        "I keep a notebook of everything my friends have ever admired in a shop window.",
        "I am fine. I have always been fine. Please do not look in the cupboard.",
        "I was given socks for my tenth birthday, and swore that nobody else would suffer so.",
    ),
    "set_connection.text": (
        "cousins, each sure that the other was the favourite",
        "engaged for eleven years, with no date set",
        "one pulled the other out of a canal, and they disagree about which",
        "business partners, of a business long gone",
        "they share a wall, and know far too much",
    ),
    "gift": (
        "a feather bed, plump as a cloud",
        "a portrait of their late spaniel, in oils",
        "a coat lined with the softest auburn fur",
        "the last orange for a thousand miles",
        "a seat in the front row, for life",
        "a set of dice in real ivory",
        "a bath, piping hot, every night for a year",
        "a pardon for that business with the goose",
        "a window with a view of the sunrise",
        "perfect peace and quiet",
    ),
    "cost": (
        "I shall be sleeping on the floorboards, which I am told is good for the back.",
        "I have agreed to marry the dealer. We have not met.",
        "I will be wearing this hat indoors for some time. Do not ask.",
        "My doctor said it was the one thing that could save me, but he is such a worrier.",
        "I am to be fired from a cannon, twice nightly, until the debt is paid.",
        "I find that I hardly miss chewing.",
        "I burned the furniture, then the stairs. I was upstairs at the time.",
        "I signed a confession. They are coming for me on Thursday.",
        "It turns out that the wall was holding up my side of the house.",
        "I have joined a silent order. This is the last thing I shall ever say.",
    ),
    "reflect.text": (
        "Nobody will ever use any of it, and nobody will ever throw it away.",
        "They have never been so cold, so poor or so fond of one another.",
        "The thank-you letters alone will take until spring.",
        "Next year they agree on a spending limit. Each privately resolves to ignore it.",
        "It is the thought that counts, which is lucky, as it is all they have left.",
    ),
    "narrate.text": (
        "“Oh,” I say. “Oh, you really should not have.” I have never meant anything more.",
        "I fold the wrapping paper carefully. It may be my blanket tonight.",
        "There is a long silence, in which a bailiff coughs.",
    ),
}
