"""The secrets that give a table or a seat. Tokens and codes are stored only as hashes."""

import hashlib
import re
import secrets

CODE_SECONDS = 600

# Nothing that looks like something else, as people read codes out and type them.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_TABLE_LENGTH = 20


def new_table_id() -> str:
    return _letters(_TABLE_LENGTH)


def is_table_id(text: str) -> bool:
    return len(text) == _TABLE_LENGTH and all(letter in _LETTERS for letter in text)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    return f"{_letters(4)}-{_letters(4)}".upper()


def token_hash(token: str) -> str:
    # A token is random and long, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode()).hexdigest()


def code_hash(typed: str) -> str:
    return token_hash(re.sub(r"[\W_]", "", typed).lower())


def _letters(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))
