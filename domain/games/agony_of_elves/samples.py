"""A company that finds the mortal world worse, and lovelier, than it was told."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Ilvane", "Corathel", "Sithren", "Maelith"),
    "own": ("to find my sister’s grave", "to see one thing grow old", "to be forgiven for leaving"),
    "introduce.text": (
        "I have not slept since the Isles sank behind us, and I do not mean to start.",
        "I was born on this coast. There was a forest here then.",
        "I sit a little apart, wringing the sea out of my hair.",
        "I asked to come. You should all know that, in case it goes badly.",
    ),
    "next_scene.text": (
        "Nine roofs and a well. The lintels are carved stones from our own temple.",
        "The road runs between gibbets, and someone has been following since noon.",
        "Every tree is the colour of ash, and every tree knows our names.",
        "The stair goes down for an hour. The walls are warm.",
        "The dead king opens his eyes, and it is midday underground.",
    ),
    "task": (
        "finding the words that mortals used three centuries ago",
        "holding a door against what is on the other side",
        "reading a milestone worn almost smooth",
        "walking on without looking back",
        "carrying a friend across the ford",
        "telling the true path from its reflection",
        "keeping still while it passes",
        "bargaining with someone who will be dead in forty years",
        "climbing where the stone has rotted",
        "remembering the old name of this place",
        "standing watch through the coldest hour",
        "lifting what has fallen across the way",
    ),
    "fact": (
        "Your hair has begun to go grey.",
        "Your ankle is broken, and heals as slowly as a mortal’s.",
        "Birds no longer come to your hand.",
        "You have forgotten the way to your mother’s house.",
        "You cast two shadows now.",
    ),
    "feeling": (
        "You suspect that nobody at home expects you back.",
        "You envy the humans their hurry.",
        "You are sure that the others talk about you while you rest.",
        "The moon looks like a stone to you.",
        "You have started to love the rain.",
    ),
    "cause": (
        "A child’s grave, with a doll on it made to look like an elf.",
        "A drunk is singing our lullaby, with the words all wrong.",
        "The stump of a tree that they planted.",
        "An old woman remembers them, and they do not remember her.",
    ),
    "play_downfall.text": (
        "I always knew that I had it in me. It is almost restful.",
        "They call me by my name, and I do it anyway.",
        "It takes only a moment. Afterwards I notice that I am cold.",
        "I wait until the others are asleep, so as not to see their faces.",
    ),
    "recover_heart.text": (
        "It is no bigger than a plum, and it goes into the vessel still beating.",
    ),
    "narrate.text": (
        "Even the stars have moved since we left.",
        "I pick a flower, and it has wilted before I can show anyone.",
        "Nobody sings tonight.",
        "I listen for the sea, out of habit.",
        "Everything here is in such a hurry to end.",
        "I say the Moon Mother’s name, and it sounds like any other word.",
        "The wind smells of smoke and wet iron.",
        "I try to remember the colour of the light at home.",
    ),
}
