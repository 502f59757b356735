"""The clatter of dice, synthesised. With no sound device it is silent."""

import math
import threading
from array import array
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from random import Random
from typing import Any

RATE = 22_050  # samples a second
_CLICK_SAMPLES = RATE // 11
_PEAK = 22_000  # of a 16-bit sample
# Each material is a few partials: frequency, decay a second, and strength.
_GLASS = ((2350, 55, 0.4), (3720, 70, 0.3), (5900, 110, 0.2), (1180, 90, 0.2))
_WOOD = ((310, 75, 0.55), (760, 110, 0.35), (1650, 190, 0.25))
PITCHES = 4


@cache
def click(glass: bool, pitch: int) -> list[float]:
    """The samples of a die that strikes glass or wood: a burst of noise, and a short ring."""
    random = Random(pitch)
    stretch = 0.88 + 0.08 * pitch
    partials = _GLASS if glass else _WOOD
    samples = []
    for index in range(_CLICK_SAMPLES):
        time = index / RATE
        noise = 0.3 * random.uniform(-1, 1) * math.exp(-900 * time)
        ring = sum(
            strength * math.exp(-decay * time) * math.sin(math.tau * frequency * stretch * time)
            for frequency, decay, strength in partials
        )
        samples.append(noise + ring)
    return samples


class Mixer:
    """Adds clicks together into one stream of samples. One thread may strike as another reads."""

    def __init__(self) -> None:
        self._struck: deque[tuple[bool, float]] = deque(maxlen=3)
        self._ringing: list[float] = []
        self._clicks = 0

    def strike(self, loudness: float, *, glass: bool) -> None:
        self._struck.append((glass, loudness))

    def samples(self, count: int) -> "array[int]":
        """The next `count` samples, which are silence once every click has died away."""
        while self._struck:
            glass, loudness = self._struck.popleft()
            self._clicks += 1
            self._ringing += [0.0] * (_CLICK_SAMPLES - len(self._ringing))
            wave = click(glass, self._clicks * 3 % PITCHES)
            self._ringing = [
                old + new * loudness for old, new in zip(self._ringing, wave, strict=True)
            ]
        sounding = [int(_PEAK * math.tanh(level)) for level in self._ringing[:count]]
        self._ringing = self._ringing[count:]
        return array("h", sounding + [0] * (count - len(sounding)))


class Clatter:
    """Plays the dice's knocks.

    The device is opened off the GUI thread, and only for as long as dice are moving. So each
    throw finds the sound that there is now: a restarted server, or a TV that was just plugged in.
    """

    def __init__(self) -> None:
        self._mixer = Mixer()
        # A throw is the event that is set when it ends. None tells the thread to finish.
        self._throws: SimpleQueue[threading.Event | None] = SimpleQueue()
        self._throw: threading.Event | None = None
        self._thread: threading.Thread | None = None

    def knock(self, loudness: float, *, glass: bool) -> None:
        self._mixer.strike(loudness, glass=glass)
        if self._throw is None:
            self._throw = threading.Event()
            self._throws.put(self._throw)
        if self._thread is None:
            self._thread = threading.Thread(target=self._play, daemon=True)
            self._thread.start()

    def hush(self) -> None:
        """Close the device until the next knock."""
        if self._throw:
            self._throw.set()
            self._throw = None

    def close(self) -> None:
        self.hush()
        self._throws.put(None)
        if self._thread:
            self._thread.join(2)

    def _stream(self) -> Generator[Any, int, None]:
        count = yield b""
        while True:
            count = yield self._mixer.samples(count)

    def _play(self) -> None:
        import miniaudio

        while throw := self._throws.get():
            stream = self._stream()
            next(stream)
            with (
                suppress(miniaudio.MiniaudioError),
                miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=RATE, buffersize_msec=30
                ) as device,
            ):
                device.start(stream)
                throw.wait()
