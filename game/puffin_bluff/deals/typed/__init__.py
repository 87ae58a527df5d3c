"""Reading deals that were typed or pasted. `docs/deals.md` gives the grammar.

`lines` reads a line, and `layout` puts the cards of one deal in their places. `text` reads a text
that is one deal, as the page's box is, and `file` finds the deals in a text that has many.
"""
