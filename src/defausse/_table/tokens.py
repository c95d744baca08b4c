"""The secrets that give a table or a seat. Tokens and codes are stored only as hashes.

A table's id and a token are worked out from the request's key, so a request that is repeated
finds what it made the first time.
"""

import base64
import hashlib
import re
import secrets

# Nothing that looks like something else, as people read codes out and type them.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_TABLE_LENGTH = 20


def new_key() -> str:
    """A random key, for a request that came without one."""
    return secrets.token_urlsafe(24)


def table_id_for(key: str) -> str:
    number, base = int.from_bytes(_derived("table", key)), len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(_TABLE_LENGTH))


def token_for(key: str, table_id: str) -> str:
    return base64.urlsafe_b64encode(_derived(f"token {table_id}", key)[:24]).decode()


def is_id(text: str) -> bool:
    """Whether it could be the id of a table or of a club."""
    return len(text) == _TABLE_LENGTH and all(letter in _LETTERS for letter in text)


def short(table_id: str) -> str:
    """Enough to tell tables apart in a log. The whole id would be an invitation."""
    return table_id[:6]


def new_code() -> str:
    letters = "".join(secrets.choice(_LETTERS) for _ in range(8)).upper()
    return f"{letters[:4]}-{letters[4:]}"


def token_hash(token: str) -> str:
    # A token is random and long, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def code_hash(typed: str) -> str:
    return token_hash(re.sub(r"[\W_]", "", typed).lower())


def _derived(purpose: str, key: str) -> bytes:
    return hashlib.sha256(f"{purpose}\n{key}".encode(errors="replace")).digest()
