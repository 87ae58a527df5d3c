from puffin_bluff.play import coach
from puffin_bluff.play.jobs import Jobs


class Coach(coach.Coach):
    """With a queue of its own."""

    def __init__(self):
        super().__init__(Jobs())

    def think(self, out_of_time):
        self._jobs.work(out_of_time)
        return self._jobs.is_busy
