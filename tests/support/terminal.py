"""aida on a real pseudo-terminal."""

import os
import select

import pytest


class Terminal:
    def __init__(self, space, command):
        pty = pytest.importorskip("pty")
        self._master, slave = pty.openpty()
        self.process = space.spawn(command, stdin=slave, stdout=slave, stderr=slave, env=os.environ | {"NO_COLOR": "1"})
        os.close(slave)
        self.screen, self._seen = "", 0

    def expect(self, text):
        while text not in self.screen[self._seen :]:
            assert self._read(), f"no {text!r} in:\n{self.screen}"
        self._seen = self.screen.index(text, self._seen) + len(text)
        return self

    def type(self, line):
        os.write(self._master, f"{line}\n".encode())
        return self

    def finish(self):
        while self._read():
            pass
        os.close(self._master)
        return self.process.wait(120)

    def _read(self):
        try:
            data = os.read(self._master, 65536) if select.select([self._master], [], [], 120)[0] else b""
        except OSError:
            return False
        self.screen += data.decode(errors="replace")
        return bool(data)
