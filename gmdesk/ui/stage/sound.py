"""The clatter of dice, synthesised. With no sound device it is silent."""

import math
import threading
from array import array
from collections import deque
from collections.abc import Generator
from functools import cache
from random import Random
from typing import Any

RATE = 22_050
_LENGTH = RATE // 11
# Each material is a few partials: frequency, decay a second, and strength.
_GLASS = ((2350, 55, 0.4), (3720, 70, 0.3), (5900, 110, 0.2), (1180, 90, 0.2))
_WOOD = ((310, 75, 0.55), (760, 110, 0.35), (1650, 190, 0.25))
PITCHES = 4


@cache
def click(glass: bool, pitch: int) -> list[float]:
    random, stretch = Random(pitch), 0.88 + 0.08 * pitch
    partials = _GLASS if glass else _WOOD
    return [
        0.3 * random.uniform(-1, 1) * math.exp(-900 * t)
        + sum(a * math.exp(-d * t) * math.sin(math.tau * f * stretch * t) for f, d, a in partials)
        for t in (at / RATE for at in range(_LENGTH))
    ]


class Mixer:
    def __init__(self) -> None:
        self._struck: deque[tuple[bool, float]] = deque(maxlen=3)
        self._ringing: list[float] = []
        self._count = 0

    def strike(self, loudness: float, *, glass: bool) -> None:
        self._struck.append((glass, loudness))

    def samples(self, count: int) -> "array[int]":
        while self._struck:
            glass, loudness = self._struck.popleft()
            self._count += 1
            self._ringing += [0.0] * (_LENGTH - len(self._ringing))
            wave = click(glass, self._count * 3 % PITCHES)
            self._ringing = [
                old + new * loudness for old, new in zip(self._ringing, wave, strict=True)
            ]
        now, self._ringing = self._ringing[:count], self._ringing[count:]
        return array(
            "h", [int(22_000 * math.tanh(level)) for level in now] + [0] * (count - len(now))
        )


class Clatter:
    """The device is opened once, off the GUI thread, and runs only while dice are moving."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._wanted, self._hushed = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._closed = False

    def knock(self, loudness: float, *, glass: bool) -> None:
        self._mixer.strike(loudness, glass=glass)
        self._hushed.clear()
        self._wanted.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._play, daemon=True)
            self._thread.start()

    def hush(self) -> None:
        self._wanted.clear()
        self._hushed.set()

    def close(self) -> None:
        self._closed = True
        self._hushed.set()
        self._wanted.set()
        if self._thread:
            self._thread.join(2)

    def _stream(self) -> Generator[Any, int, None]:
        count = yield b""
        while True:
            count = yield self._mixer.samples(count)

    def _play(self) -> None:
        import miniaudio

        try:
            with miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=30
            ) as device:
                while self._wanted.wait() and not self._closed:
                    stream = self._stream()
                    next(stream)
                    device.start(stream)
                    self._hushed.wait()
                    device.stop()
        except miniaudio.MiniaudioError:
            return
