"""Runs a program until this process's input ends, as it does even when the server is killed.

A tunnel that outlived its server would make the next one public, unknown to anybody.
"""

import contextlib
import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 1  # cloudflared would wait half a minute for its visitors to leave


def run_tethered(command: list[str]) -> int:
    """Runs a program until it or its parent ends. Returns 1 if it gave up with an error, else 0."""
    program = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=sys.stdout,
        stderr=sys.stdout,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        _signal(program, signal.SIGTERM)
        with contextlib.suppress(subprocess.TimeoutExpired):
            program.wait(_GRACE_SECONDS)
        program.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    program.wait()
    _signal(program, getattr(signal, "SIGKILL", signal.SIGTERM))
    return int(program.returncode > 0)


def _signal(program: subprocess.Popen[bytes], number: int) -> None:
    """Signals its whole group, since what is on the PATH may be a script around the program."""
    if sys.platform == "win32":
        program.terminate()
    else:
        with contextlib.suppress(OSError):
            os.killpg(program.pid, number)


if __name__ == "__main__":
    sys.exit(run_tethered(sys.argv[1:]))
