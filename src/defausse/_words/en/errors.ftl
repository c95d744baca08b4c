### The codes of docs/wire.md.

error-other = That didn’t work ({ $code }). Try again.
error-unreachable = The server isn’t answering. Check your connection, then try again.
error-unknown-table = There is no table at this link. Ask for a new one, or start your own.
error-name-too-long = A name has at most { $most } characters.
error-name-invalid = This name has a character that can’t be shown.
error-not-your-turn = It isn’t your turn yet.
error-storage-failed = The server couldn’t save that, so nothing has changed. Try again.
