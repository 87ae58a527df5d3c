"""What is said about a shared link, the offline copy, and records that cannot be read."""

from puffin_bluff.words.phrases import phrase

LINK_COPIED = phrase("Link copied. Paste it anywhere.")
LINK_NOT_COPIED = phrase("Copy this link to share it.")

OFFLINE_COPY = {
    "checking": phrase("Checking what is saved on this device…"),
    "saving": phrase("Saving the game on this device. Please stay connected for a moment."),
    "whole": phrase("The whole game is saved here, so it plays without a connection."),
    "incomplete": phrase(
        "Part of the game is not saved yet, so it needs a connection. It keeps trying."
    ),
    "impossible": phrase(
        "The game can't be saved in this browser from this address, so it needs a connection."
    ),
}

RECORD_FAULTS = {
    "damaged": phrase("A damaged record was set aside. Everything else is safe."),
    "newer": phrase("Some data comes from a newer version of the game, and was left alone."),
}
