"""One day and night on a Brooklyn avenue. Any line must suit any Cat and any enemy."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Pickle", "Mister Receipt", "Yuca", "Deborah"),
    "true_name": (
        "The Warden of Aisle Two",
        "He Who Sits Upon the Bread",
        "The Unblinking",
        "Empress of the Warm Fridge",
    ),
    "look": (
        "ginger, and nearly spherical",
        "black, with one white sock",
        "a kitten made mostly of ears",
        "grey, ancient and disappointed",
    ),
    "power": ("the Ninth Stare", "Liquid Bones", "the Purr of Ages", "Reverse Gravity"),
    "bodega": ("Nostrand Deli", "Two Cousins Grocery", "Lucky Star", "Haddad’s"),
    "item": (
        "a ripe plantain",
        "a losing scratch card",
        "the last saint’s candle",
        "a buttered roll",
    ),
    "loves": (
        "the nurses who come in at six and call me sir",
        "the domino game that has run since 1994",
        "the children who get credit until Friday",
        "that nobody here is ever asked to hurry",
    ),
    "introduce_cat.text": (
        "I sleep on the newspapers, and watch the cellar hatch with one ear.",
        "I inspect each delivery by sitting in it. I do not trust the man with the clipboard.",
        "I patrol the top shelf, and keep an eye on whatever lives behind the ice machine.",
        "I am admired from nine until five. After that I listen to the drains.",
    ),
    "tempt.text": (
        "A red dot appears on the floor, and it knows your name.",
        "An empty box arrives, exactly one size too small for you.",
        "The receipt roll begins to unwind itself, out of the door and up the street.",
        "A pigeon walks in, wearing a little hat made of ham.",
        "Somewhere in the dark, a tin opener turns.",
        "A glass of water slides to the very edge of a shelf, and waits.",
        "A sunbeam falls across the floor, at midnight.",
        "A door that has always been shut is now very slightly open.",
    ),
    "resist.text": (
        "I wash one foot, with enormous concentration.",
        "I sit on my own tail so that it cannot get ideas.",
        "I remind myself that I was once worshipped.",
        "I look at the wall. It is a good wall.",
        "I tuck in all four paws and become a loaf.",
    ),
    "use_power.text": (
        "Every strip light on the avenue flickers.",
        "For a moment my shadow is a lion’s.",
        "The tins hum on their shelves.",
    ),
    "use_item.text": (
        "It smells of home, and I remember why I came.",
        "I put one paw on it and hang on.",
    ),
    "thwart.text": (
        "I nudge the mop bucket over them, and am asleep before it lands.",
        "I shut them in the freezer while the boss is counting change.",
        "I cough up something that they will never forget, behind the crisps.",
    ),
    "present_item.text": (
        "The plan is for it to mark the door that they must leave by.",
        "It is meant to soak up the curse, as it does everything else.",
        "Its job is to remind the block who it belongs to.",
        "It is supposed to be the bait.",
    ),
    "narrate_ending.text": (
        "There is a noise like every shutter in Brooklyn coming down at once.",
        "By dawn the whole avenue can smell what happened.",
        "The regulars talk about it for weeks, and get every detail wrong.",
        "I climb back on to the newspapers. It went exactly as I intended.",
    ),
    "narrate.text": (
        "The bell over the door rings, and nobody comes in.",
        "I knock a lighter off the counter, to steady my nerves.",
        "Mrrp.",
        "The fridge hums a note that only cats can hear.",
        "I stare at an empty corner until it apologises.",
        "A train goes by, and the tins shiver.",
        "I yawn, with every tooth.",
        "My tail has opinions of its own.",
    ),
}
