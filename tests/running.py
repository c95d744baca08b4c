"""The `defausse` command in a process of its own, as a user runs it."""

import os
import subprocess
import sys
from pathlib import Path

from tests.serving import PATIENCE

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "defausse"]


def environment(**changes):
    """In English, with colours left to the terminal, and with the tests' own bots in reach."""
    kept = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    paths = [
        os.path.realpath(path) for path in kept.get("PYTHONPATH", "").split(os.pathsep) if path
    ]
    settings = {"PYTHONPATH": os.pathsep.join([*paths, str(ROOT)]), "PYTHONUTF8": "1"}
    return {**kept, **settings, "LANGUAGE": "en", "COLUMNS": "200", **changes}


def run(*arguments, typed=b"", cwd=None, **variables):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=2 * PATIENCE,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def refusal(*arguments, **options):
    """The one line with which the command refuses bad input."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line
