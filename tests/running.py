"""The `defausse` command in a process of its own, as a user runs it."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.forking import COMMAND, Fork
from tests.serving import PATIENCE

ROOT = Path(__file__).parent.parent


def environment(**changes):
    """In English, with colours left to the terminal, and with the tests' own bots in reach."""
    kept = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    paths = [
        os.path.realpath(path) for path in kept.get("PYTHONPATH", "").split(os.pathsep) if path
    ]
    settings = {"PYTHONPATH": os.pathsep.join([*paths, str(ROOT)]), "PYTHONUTF8": "1"}
    return {**kept, **settings, "LANGUAGE": "en", "COLUMNS": "200", **changes}


def run(*arguments, typed=b"", cwd=None, fresh=False, **variables):
    """With `fresh`, Python itself starts anew, and so reads its path and other settings."""
    variables = environment(**variables)
    with tempfile.TemporaryDirectory() as folder:
        paths = given, output, errors = [Path(folder, name) for name in ("in", "out", "errors")]
        given.write_bytes(typed if isinstance(typed, bytes) else typed.encode())
        if fresh:
            with given.open() as stdin, output.open("w") as stdout, errors.open("w") as stderr:
                streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
                command = [*COMMAND, *map(str, arguments)]
                process = subprocess.Popen(command, cwd=cwd, env=variables, **streams)
        else:
            process = Fork(arguments, paths, variables, cwd)
        try:
            code = process.wait(2 * PATIENCE)
        finally:
            process.kill()
        printed = (path.read_bytes().decode() for path in (output, errors))
        done = subprocess.CompletedProcess(arguments, code, *printed)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def refusal(*arguments, **options):
    """The one line with which the command refuses bad input."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line
