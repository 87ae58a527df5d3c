"""What the stops of the Cliff Path are called, what they teach, and what the puffin finds."""

from puffin_bluff.words.phrases import phrase, phrase_in

STOP_NAMES = {
    1: phrase_in("stop", "First steps"),
    2: phrase_in("stop", "Which of two?"),
    3: phrase_in("stop", "Buried partners"),
    4: phrase_in("stop", "Let it pass"),
    5: phrase_in("stop", "Errands"),
    6: phrase_in("stop", "The lighthouse"),
}

LESSONS = {
    1: phrase("Clear the pyramid, with cards that add up to 13."),
    2: phrase("When a card has two partners, ask which of them needs it more."),
    3: phrase("No card can pair with one beneath it, so save it another partner."),
    4: phrase("You needn't take a pair. It can be wiser to draw, and keep it for later."),
    5: phrase("Keep to the errand: a move that doesn't serve it may cost you."),
    6: phrase("A whole deal! Count the partners before you pair."),
}

# For each puzzle of the first stop, what to say while a move is on offer. The first that fits.
GUIDE = {
    1: {
        "6s+7h": phrase("Cards leave in pairs that add up to 13. Tap the 6 and the 7."),
        "4d+9c": phrase("That uncovered two more, and 4 and 9 make 13 too. Tap both."),
        "Kh": phrase("A King is 13 by itself. Tap it to clear the pyramid!"),
    },
    2: {"Ks": phrase("A King needs no partner. One tap, and it's gone.")},
    3: {
        "As+Qh": phrase("An Ace counts 1, and a Queen 12. Pair them."),
        "2s+Jd": phrase("A Jack counts 11, so it needs a 2."),
    },
    4: {
        "3d+Tc": phrase("Only uncovered cards can be played. Start with the 3 and the 10."),
        "Kd": phrase("The 6 needs that 7, but a King still covers half of it."),
        "6h+7s": phrase("Now the 7 is free. Pair it with the 6."),
    },
    5: {
        "6s+7c": phrase("The new pile is the stock. You'll need it soon, but start here."),
        "5c+8h": phrase("The stock's face-up card is free too. Pair its 8 with the 5."),
    },
    6: {
        "draw": phrase("Nothing makes 13? Tap the face-down pile to draw the next card."),
        "2c+Jh": phrase("Drawn cards wait in the waste, where the top one is free. Use its 2."),
    },
    7: {
        "draw": phrase("Keep drawing until you find a card that you need."),
        "recycle": phrase("The stock has run out. Tap its place to turn the waste over."),
    },
}
