"""The command, as somebody at a terminal meets it."""

import os
import subprocess
import sys

from tests.serving import PATIENCE


def run(*arguments):
    command = [sys.executable, "-m", "defausse", *arguments]
    environment = {**os.environ, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, env=environment
    )


def complaint(*arguments):
    """The one line with which the command refuses these arguments."""
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line
