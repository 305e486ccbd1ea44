"""aida on a real pseudo-terminal."""

import codecs
import os
import re
import select

import pytest

UP, CTRL_C, CTRL_U = "\x1b[A", "\x03", "\x15"
# A prompt switches bracketed paste on once it reads keys.
_READY = "\x1b[?2004h"


class Terminal:
    def __init__(self, space, command, **variables):
        pty = pytest.importorskip("pty")
        self._master, slave = pty.openpty()
        fixed = {"NO_COLOR": "1", "TERM": "xterm", "COLUMNS": "80", "LINES": "24", "VISUAL": ""}
        self.process = space.spawn(command, stdin=slave, stdout=slave, stderr=slave, env=os.environ | fixed | variables)
        os.close(slave)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._output, self._seen, self._prompts = "", 0, 0

    @property
    def screen(self):
        """All that was written, without escape sequences."""
        spaced = re.sub(r"\x1b\[(\d*)C", lambda move: " " * int(move[1] or 1), self._output)
        return re.sub(r"\x1b\[[?\d;]*[A-Za-z]|\r", "", spaced)

    def expect(self, text):
        while text not in self.screen[self._seen :]:
            assert self._read(), f"no {text!r} in:\n{self.screen}"
        self._seen = self.screen.index(text, self._seen) + len(text)
        return self

    def press(self, *inputs):
        """Each input goes to a prompt of its own, and must end it."""
        for keys in inputs:
            while self._output.count(_READY) <= self._prompts:
                assert self._read(), f"no prompt for {keys!r} in:\n{self.screen}"
            self._prompts += 1
            os.write(self._master, keys.encode())
        return self

    def type(self, line):
        return self.press(f"{line}\r")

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
        self._output += self._decoder.decode(data)
        return bool(data)
