"""Reading deals that were typed or pasted. `docs/deals.md` gives the grammar."""
