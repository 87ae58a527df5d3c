"""The collection of keepsakes: what has been found, and what each of the others takes."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, aria, enabled, items, keepsake_picture, shown, text
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.puzzles import STOP_SIZE
from puffin_bluff.describe import names
from puffin_bluff.describe.puzzles import STOP_NAMES
from puffin_bluff.play import keepsakes
from puffin_bluff.play.keepsakes import OF_MONTH, OF_STOP, SHELL, WINS_FOR_MONTH
from puffin_bluff.words import formats, phrase, say
from puffin_bluff.words.labels import KEEPSAKES


class Collection(Screen):
    template = "keepsakes"
    title = phrase("Keepsakes")

    def view(self, state: State) -> View:
        records = state.records
        progress, won = records.progress(), records.calendar(state.today).won
        found, by_month = keepsakes.found(progress, won), keepsakes.wins_by_month(won)

        def entry(keepsake: str, source: str, wins: int = 0, needed: int = 0) -> View:
            is_found = keepsake in found
            return {
                "choice": {
                    "data-value": keepsake,
                    "aria-pressed": aria(keepsake == state.settings.keepsake),
                    **enabled(is_found),
                },
                "picture": keepsake_picture(keepsake, is_found),
                "name": text(say(KEEPSAKES[keepsake]) if is_found else names.wins_of(wins, needed)),
                "source": text(source),
                "unfound": shown(not is_found),
                "progress": {**shown(not is_found), "--wins": wins, "--needed": needed},
            }

        stops = (
            entry(keepsake, say(STOP_NAMES[stop]), progress.wins(stop), STOP_SIZE)
            for stop, keepsake in OF_STOP.items()
        )
        months = []
        for month, keepsake in OF_MONTH.items():
            name = formats().date(FIRST_DAY.replace(month=month), "month-name")
            in_each_year = (wins for first, wins in by_month.items() if first.month == month)
            months.append(entry(keepsake, name, max(in_each_year, default=0), WINS_FOR_MONTH))
        counts = {"found": len(found) - 1, "all": len(KEEPSAKES) - 1}
        return {
            "count": text(say("{found} of {all} found", **counts)),
            "shell": items([entry(SHELL, say("Yours from the start"))]),
            "stops": items(stops),
            "months": items(months),
        }
