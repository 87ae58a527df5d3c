"""The search for a counted goal: so many cards of a rank, or so many points."""
