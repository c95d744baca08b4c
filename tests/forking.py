"""Starts the `defausse` command in a process that has its modules loaded already.

Loading them takes over a second, which is more than most tests of the command then need.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "defausse"]
_LOADED = ["main", "commands.launch", "terminal.terminal_game", "terminal.replay_text"]


class Fork:
    """It stands for a `Popen` of `COMMAND`, whose three streams are the files at `paths`."""

    def __init__(self, arguments, paths, environment, cwd=None):
        given = ([*map(str, arguments)], paths, environment, str(cwd or Path.cwd()))
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload([__name__, *(f"defausse._cli.{name}" for name in _LOADED)])
        self._process = forks.Process(target=_run, args=given)
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(COMMAND, timeout)
        return self.returncode


def _run(arguments, paths, environment, cwd):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.path.insert(0, cwd)
    sys.argv = ["defausse", *arguments]
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "a"), ("stderr", "a")]):
        with Path(paths[number]).open(mode) as file:
            os.dup2(file.fileno(), number)
        setattr(sys, name, os.fdopen(number, mode, buffering=1, encoding="utf-8"))
    runpy.run_module("defausse", run_name="__main__")
