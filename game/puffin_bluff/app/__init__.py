"""Routes the player's intents, and describes the page as plain views."""
