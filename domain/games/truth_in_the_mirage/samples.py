"""A well-digger carries a jar of water to a brother's grave."""

from domain.core import Samples

SAMPLES: Samples = {
    "answer_prompt.text": (
        "A white salt plain, with the ribs of boats in it.",
        "My brother died on the far side, and nobody poured water for him.",
        "The road round takes a year, and the dead wait only forty days.",
        "It will settle what I owe him.",
        "It will empty the jar long before I arrive.",
        "I am the one who never spills a drop.",
    ),
    "tell.text": (
        "I left before dawn with the jar on my head, and did not drink all that day.",
        "I came on a mule, dying in its harness. I wet its tongue, only a little.",
        "I followed a light, and found a camp of children whose well had failed. I stayed to dig.",
        "When the new well gave nothing but dust, I took the lid off the jar.",
        "It rained for as long as it takes to say his name, and the whole plain became sky.",
        "I reached the grave on the forty-first day, with an empty jar. The ground was already"
        " wet.",
        "I left the jar there, mouth upward.",
        "The way home was shorter, and I was known at every well.",
    ),
    "suggest.text": (
        "Perhaps the mule follows us.",
        "What if one of the children has his laugh?",
        "Say how heavy the jar is by now.",
    ),
    "meaning": (
        "I keep thinking about being a day late.",
        "To me it is about the lid, and how long it stayed on.",
        "I do not think that the brother ever wanted the water.",
        "It made me want to ring someone.",
        "The mule is the part that I believe.",
    ),
    "moral": (
        "Late is not the same as too late.",
        "What you carry for the dead belongs to the living.",
        "Some debts are paid by spilling.",
        "Nobody crosses alone, however hard they try.",
        "The detour is the road.",
        "An empty jar can still catch rain.",
        "Grief is a kind of thirst, and shares like one.",
    ),
    "retell.text": (
        "I counted the days on a knotted cord, and one night I let the wind have it.",
        "There were a hundred children, and the jar went round them all twice.",
        "I stumbled, for the first time in my life, and where the water fell a tamarisk stands.",
        "The mule got up. It walked behind me ever after, and I called it by his name.",
        "I heard him ahead of me all one night, complaining that I was slow.",
        "I do not remember how long I dug. Some say that I am digging still.",
        "I drank. I have left that out until now.",
    ),
    "paint_mirage.text": (
        "A figure kneels on a mirror as wide as the world, tipping out a jar.",
        "White, and a blue so deep that it looks wet.",
        "Warm clay, and the smell of the first drops on dust.",
        "The hands, cracked and perfectly steady.",
        "A line of small shapes behind, who may be children or may be trees.",
        "The lightness of putting something down.",
        "The reflection pours upward.",
    ),
    "add_final_detail.text": (
        "A cord with forty-one knots, the last one tied in a bow.",
        "A second pair of hands, cupped, in the reflection only.",
        "One green shoot, exactly where the shadow of the jar falls.",
        "Hoofprints, keeping pace.",
        "The lid, far behind, half buried.",
        "A cloud the size of a thumb.",
    ),
    "narrate.text": (
        "The wind drops, as if to listen.",
        "My grandmother told this part in a whisper.",
        "Sand ticks against the tent.",
        "The fire settles, and someone feeds it.",
        "A dune lets go of its crest, a grain at a time.",
        "The heat stands on the horizon like water.",
        "Somewhere a bell moves, on an animal that we cannot see.",
        "The stars here are older than the ones at home.",
    ),
}
