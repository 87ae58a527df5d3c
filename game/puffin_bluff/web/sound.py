"""Soft synthesised sounds."""

from typing import NamedTuple

from pyscript import window

from puffin_bluff.app.device import Sound
from puffin_bluff.web.dom import Js, when_answered


class Note(NamedTuple):
    hertz: float
    start: float  # seconds
    length: float
    volume: float = 0.1
    glide: float = 1  # the pitch at its end, as a ratio


def _run(*pitches: float, gap: float, length: float, volume: float = 0.08) -> tuple[Note, ...]:
    return tuple(Note(pitch, at * gap, length, volume) for at, pitch in enumerate(pitches))


_TUNES: dict[Sound, tuple[Note, ...]] = {
    "pick": (Note(587, 0, 0.09, glide=1.12),),
    "pair": _run(659, 988, gap=0.08, length=0.32),
    "draw": (Note(392, 0, 0.08, glide=0.6),),
    "refusal": _run(208, 175, gap=0.1, length=0.14, volume=0.14),
    "magic": _run(784, 988, 1175, 1568, 1976, gap=0.06, length=0.3, volume=0.05),
    "win": _run(523, 659, 784, 1047, 784, 1047, 1319, gap=0.13, length=0.6),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Js = None  # Browsers allow one only after a touch or a key.

    def play(self, sound: Sound) -> None:
        if not self._context and hasattr(window, "AudioContext"):
            self._context = window.AudioContext.new()
        if not self._context:
            return
        if self._context.state != "running":  # iOS leaves it "interrupted" after a lock.
            when_answered(self._context.resume())
        for note in _TUNES[sound]:
            self._sound(note)

    def rest(self) -> None:
        """Release the audio hardware, which drains the battery even in silence."""
        if self._context and self._context.state == "running":
            self._context.suspend()

    def _sound(self, note: Note) -> None:
        context = self._context
        start = context.currentTime + note.start
        end = start + note.length
        voice, envelope = context.createOscillator(), context.createGain()
        voice.type = "triangle"
        voice.frequency.setValueAtTime(note.hertz, start)
        voice.frequency.exponentialRampToValueAtTime(note.hertz * note.glide, end)
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(note.volume, start + 0.01)
        envelope.gain.exponentialRampToValueAtTime(0.001, end)
        voice.connect(envelope).connect(context.destination)
        voice.start(start)
        voice.stop(end)
