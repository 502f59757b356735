"""The dice's sound, on a stand-in for the sound server."""

import miniaudio
import pytest

from gmdesk.ui.stage.sound import RATE, Clatter
from tests.driver import wait_until


class Server:
    """As a real one, it never plays a device that was opened before it last started."""

    def __init__(self):
        self.up = True
        self.starts = 1
        self.tries = 0
        self.open_devices = 0
        self.heard = []

    def connect(self, **_):
        self.tries += 1
        if not self.up:
            raise miniaudio.MiniaudioError
        return Device(self)


class Device:
    def __init__(self, server):
        self.server, self.opened_in = server, server.starts

    def __enter__(self):
        self.server.open_devices += 1
        return self

    def __exit__(self, *_):
        self.server.open_devices -= 1

    def start(self, stream):
        if self.opened_in == self.server.starts:
            self.server.heard.append(max(stream.send(RATE)))


@pytest.fixture
def server(monkeypatch, qapp):
    server = Server()
    monkeypatch.setattr(miniaudio, "PlaybackDevice", server.connect)
    return server


@pytest.fixture
def clatter(server):
    clatter = Clatter()
    yield clatter
    clatter.close()


def test_dice_are_heard_again_after_the_sound_server_restarts(server, clatter):
    clatter.knock(1, glass=True)
    wait_until(lambda: server.heard)
    clatter.hush()
    wait_until(lambda: not server.open_devices)
    server.starts += 1
    clatter.knock(1, glass=True)
    wait_until(lambda: len(server.heard) == 2)
    assert min(server.heard) > 1000


def test_with_no_sound_device_a_throw_is_silent_and_the_next_tries_again(server, clatter):
    server.up = False
    for _ in range(3):
        clatter.knock(1, glass=True)
    wait_until(lambda: server.tries)
    assert (server.tries, server.heard) == (1, [])
    clatter.hush()
    server.up = True
    clatter.knock(1, glass=True)
    wait_until(lambda: server.heard)
