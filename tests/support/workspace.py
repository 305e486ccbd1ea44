"""A root that tests drive through the command line, as a user would."""

import json
import shlex
import subprocess
import sys

from click.testing import CliRunner

from aida.cli.main import aida

LOCAL = "--allow-host 127.0.0.1 --delay 0"


class Workspace:
    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def snapshot(self):
        """Every file's bytes and every folder, but for aida's own state."""
        paths = {path.relative_to(self.root).as_posix(): path for path in self.root.rglob("*")}
        kept = {name: path for name, path in paths.items() if name.split("/")[0] not in (".aida", ".git")}
        return {name: path.read_bytes() if path.is_file() else None for name, path in kept.items()}

    def run(self, command, code=0):
        result = CliRunner().invoke(aida, shlex.split(command), catch_exceptions=False)
        assert code is None or result.exit_code == code, result.output
        return result

    def json(self, command, code=0):
        return json.loads(self.run(f"{command} --json", code).stdout)

    def refused(self, command):
        """The message of a command that must exit 2 and write nothing."""
        before = self.snapshot()
        message = self.run(command, 2).stderr
        assert self.snapshot() == before
        return message

    def resume(self, answers, code=0):
        path = self.root.parent / "answers.json"
        path.write_text(json.dumps(answers))
        return self.json(f"resume --answers {shlex.quote(str(path))}", code)

    def spawn(self, command, **options):
        arguments = [sys.executable, "-m", "aida", *shlex.split(command)]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(arguments, cwd=self.root, text=True, **streams | options)
