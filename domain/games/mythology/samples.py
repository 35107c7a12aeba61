"""A myth about the salt in the sea. Any line must suit any hero and any card."""

from domain.core import Samples

SAMPLES: Samples = {
    "set_title.title": ("Why the Sea Is Salt",),
    "create_character.title": (
        "Keeper of the Last Ember",
        "Mother of Small Rivers",
        "First Among Goatherds",
        "Namer of Winds",
        "Youngest of the Nine Smiths",
        "God of Lost Sandals",
        "Counter of Stars",
        "Friend to Herons",
        "Widow of the Thunder",
        "Thief of Tuesdays",
    ),
    "tell_impetus.text": (
        "The sea was sweet in those days, and one morning a giant knelt down and began to drink"
        " it.",
    ),
    "add_detail.text": (
        "By noon the fish were walking inland to complain.",
        "The moon had nowhere to see her face, and refused to rise.",
        "The giant’s thirst was a curse, and he wept as he drank.",
        "Only one thing could stop him, and it was ground in a mill at the world’s edge.",
        "The king offered half his fleet as a reward, all of it aground.",
        "The wells went next, one village at a time.",
        "An old whale gave directions with her last wet breath.",
        "Nobody who had gone to the world’s edge had sent back so much as a letter.",
        "They had until the last rock pool dried.",
        "They took one loaf and one cup between them.",
    ),
    "pose_trial.text": (
        "A bridge of sleeping cranes spans the gorge, and not one may be woken.",
        "The gatekeeper of the hills admits only those who have already been inside.",
        "A forest grows up overnight, and each tree speaks in the voice of someone left at home.",
        "The north wind has lain down across the pass and will not be shifted.",
        "A city offers them thrones, baths and supper, if they will only stay until tomorrow.",
        "The ferry over the dry river still charges, and its fare is a happy memory.",
        "The mill at the world’s edge has a thousand doors, all painted on.",
        "The millstone has not turned since the first day, and has put down roots.",
        "The sack has a hole in it, and the way home is a year long.",
        "The giant will not lift his head to listen.",
    ),
    "answer_trial.text": (
        "I take off my sandals and go forward humming what my grandmother hummed.",
        "I walk at it backwards, and say that I am just leaving.",
        "I stop my ears with bread, and we go hungry for three days after.",
        "I set my shoulder to it. You can still see the dent in the mountain.",
        "I tell the truth, all of it, and it takes until spring.",
        "I give up my shadow, which is why it follows a step behind me now.",
        "I ask the smallest creature there what it would do.",
        "I wrestle until dawn, and have limped ever since.",
        "I unravel my cloak, and trust everything to the thread.",
    ),
    "tell_meeting.text": (
        "A crowned figure sits at the crossroads, shelling peas into a helmet, and knows our"
        " names.",
        "Someone on a grey horse has been a day behind us all along. Tonight they share our fire.",
        "A child in a coat of fish scales asks to hold the cup, just for a moment.",
        "The giant’s sister stoops out of the clouds to see who is making such a fuss.",
        "A beekeeper bows very low, and the bees spell out something behind her back.",
    ),
    "tell_epilogue.text": (
        "They tipped the whole sack into what was left of the sea, and the giant spat it all back."
        " It has been salt ever since, and so have the tears of anyone who comes home.",
    ),
    "narrate.text": (
        "I hold the lantern higher, for what that is worth.",
        "Some say it was three days, and some say three years.",
        "That is why herons stand on one leg, but that is another story.",
    ),
}
