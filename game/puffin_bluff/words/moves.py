"""What is said about a move: a whole sentence for each occasion and each kind of move."""

from puffin_bluff.words.phrases import phrase

HINT = {
    "draw": phrase("Draw from the stock."),
    "recycle": phrase("Turn the waste over."),
    "magic": phrase("Use magic on {cards.object}."),
    "king": phrase("Remove {cards.object}."),
    "pair": phrase("Pair {cards.object}."),
}

UNDONE = {
    "draw": phrase("Undone: draw from the stock."),
    "recycle": phrase("Undone: turn the waste over."),
    "magic": phrase("Undone: use magic on {cards.object}."),
    "king": phrase("Undone: remove {cards.object}."),
    "pair": phrase("Undone: pair {cards.object}."),
}

AVOID = {
    "draw": phrase("Don't draw from the stock yet."),
    "recycle": phrase("Don't turn the waste over yet."),
    "magic": phrase("Don't use magic on {cards.object}."),
    "king": phrase("Don't remove {cards.object}."),
    "pair": phrase("Don't pair {cards.object}."),
}

TO_PLAY_ON = {
    "draw": phrase("To play on, draw from the stock."),
    "recycle": phrase("To play on, turn the waste over."),
    "magic": phrase("To play on, use magic on {cards.object}."),
    "king": phrase("To play on, remove {cards.object}."),
    "pair": phrase("To play on, pair {cards.object}."),
}

LOST_IT = {
    "draw": phrase("The move that lost it: draw from the stock."),
    "recycle": phrase("The move that lost it: turn the waste over."),
    "magic": phrase("The move that lost it: use magic on {cards.object}."),
    "king": phrase("The move that lost it: remove {cards.object}."),
    "pair": phrase("The move that lost it: pair {cards.object}."),
}

LOST_AT = {
    "draw": phrase("Move {number} lost the win, by drawing from the stock."),
    "recycle": phrase("Move {number} lost the win, by turning the waste over."),
    "magic": phrase("Move {number} lost the win, by using magic on {cards.object}."),
    "king": phrase("Move {number} lost the win, by removing {cards.object}."),
    "pair": phrase("Move {number} lost the win, by pairing {cards.object}."),
}

BETTER = {
    "draw": phrase("Better: draw from the stock."),
    "recycle": phrase("Better: turn the waste over."),
    "magic": phrase("Better: use magic on {cards.object}."),
    "king": phrase("Better: remove {cards.object}."),
    "pair": phrase("Better: pair {cards.object}."),
}
