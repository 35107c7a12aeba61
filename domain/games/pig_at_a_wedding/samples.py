"""A country-house wedding. Any line must suit any conspirator, and either target."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Aunt Maureen", "Crispin", "Big Denise", "Cousin Fergus"),
    "first_impression": (
        "a hat with its own weather",
        "a suit that belongs to a taller man",
        "a smile held slightly too long",
        "wellingtons, polished",
    ),
    "attempt.text": (
        "I sign for the crate, and tell the vicar it is a harp.",
        "I lay a trail of vol-au-vents across the croquet lawn.",
        "I ask the quartet for something with more grunting in it.",
        "I put the pig in a pashmina and introduce it as my mother.",
        "I wheel it through the kitchens under the seafood display.",
        "I move the place cards, to free a chair near the top table.",
        "I hollow out the bottom tier of the cake.",
        "I send the photographer to look at a swan.",
        "I rig the dumb waiter to the confetti cannon.",
        "I start a conga, as cover.",
        "I butter the pig.",
        "I lock the wedding planner in the orangery.",
        "I talk the pig down from the minstrels’ gallery.",
        "I tap a glass and ask everyone to face the other way.",
        "I blame the drains, loudly and in detail.",
        "I get behind the pig and push.",
    ),
    "dismiss_attempt.text": (
        "Nobody is looking, and nobody would care.",
        "The pig has already seen to that.",
    ),
    "award_drama.text": (
        "For six whole minutes, nobody is holding the rope.",
        "The mother of the bride turns round to see what the fuss is.",
        "The bag of apples is left on the gift table.",
        "An usher starts taking notes.",
        "A door that should be shut is swinging in the breeze.",
        "The plan, written on a napkin, is now somebody’s napkin.",
    ),
    "revelation": (
        "“I wrote the vows. Both sets!”",
        "“I was never invited. I have been living in the marquee!”",
        "“That is no stranger’s pig. I raised it from a piglet!”",
        "“The vicar is my father!”",
    ),
    "dream": (
        "It walks down the aisle in the veil, and gets a bigger gasp.",
        "It rises through the cake during the speeches.",
        "It eats the rings, and everyone has to wait.",
        "It cuts in on the first dance, and leads.",
    ),
    "hated_trait": (
        "they say “no offence” first",
        "they call every meal a journey",
        "they correct how I say “chorizo”",
        "they clap when the aeroplane lands",
    ),
    "tell_cutaway.text": (
        "It was a Tuesday. They were eating my crisps at the time.",
        "They sent a card afterwards, with my name spelt wrong.",
        "I said it was fine. I have said so every day for six years.",
        "They tell it at parties, as a funny story.",
    ),
    "confront.text": (
        "“You know what you did. And now, so does the pig.”",
        "“I kept the receipt for your present, and for everything else.”",
        "“Look me in the eye. No, that is the pig.”",
        "“I object. I realise that it is late.”",
    ),
    "close_finale.text": ("The last photograph shows a pig, asleep in the going-away car.",),
    "narrate.text": (
        "Something under the tablecloth sighs.",
        "The quartet plays on, a little faster.",
        "A small bridesmaid has seen everything, and wants paying.",
        "A waiter goes by with a tray of sausage rolls. It feels tactless.",
        "Somebody’s uncle has started his speech early, in the car park.",
        "The ice swan is dripping on the guest book.",
        "I smile at a cousin until they go away.",
        "The photographer wants everyone on the lawn, again.",
    ),
}
