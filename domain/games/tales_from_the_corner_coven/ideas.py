"""The rulebook's suggestions for a Cat, by the part of the sheet that they fill."""

IDEAS = {
    "Names": (
        "Sookeh",
        "Phantom",
        "Whiskers",
        "Case",
        "Biggie",
        "Stripes",
        "Mau Mau",
        "Dave",
        "Cobweb",
    ),
    "True names": ("Protector of Flatbush", "Queen of the Shadowside", "Tumble Tabby"),
    "Looks": ("wobbly", "chonky", "Russian blue", "tuxedo", "tiny kitten"),
    "Arcane Powers": (
        "Ten Lives",
        "Blessed by Bast",
        "Diamond Claws",
        "Acid Hairballs",
        "Telekinesis",
    ),
    "Bodegas": ("Kim’s Grocery", "Tony’s", "Quickfair", "Salim’s Newsstand and Deli"),
    "Ritual items": ("lottery ticket", "chopped cheese", "avocados", "Florida Water"),
}
