"""Every way of saying no, as one kind of refusal with a code."""

import json
import logging

from pydantic import ValidationError

from defausse import RecordError, RulesError

_STATUSES = {
    401: "no-membership",
    403: "wrong-invitation not-a-member member-removed device-replaced not-organiser removed "
    "not-your-child not-this-computer owner-only wrong-token claim-refused",
    404: "not-found wrong-code unknown-table unknown-round unknown-replay unknown-name "
    "unknown-claim unknown-club unknown-member unknown-season unknown-evening unknown-guest "
    "wrong-club-code",
    409: "name-taken table-full evening-over club-full club-history-full last-organiser no-device "
    "not-a-child already-member empty-season table-has-club evening-too-long name-at-table "
    "no-network cannot-listen",
    413: "too-large",
    429: "too-fast too-many",
    500: "damaged",
    503: "storage-failed coach-busy server-busy",
}

_log = logging.getLogger(__name__)


class RefusalError(Exception):
    """A request that changes nothing. The client puts the code into words."""

    def __init__(self, code: str, rule: str | None = None, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.rule = rule
        self.details = details


class StorageError(Exception):
    """The store is locked, full, damaged or out of reach."""


class ConflictError(StorageError):
    """Somebody else has changed that table or club first, so the change must be checked again."""


REFUSED = (RefusalError, RecordError, RulesError, StorageError, ValidationError)


def as_refusal(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case RulesError():
            return RefusalError(error.code, **error.details)
        case RecordError():
            return RefusalError(f"record-{error.code}", cause=str(error)[:300], move=error.move)
        case StorageError():
            _log.warning("The database failed: %s", error)
            return RefusalError("storage-failed")
        case ValidationError():
            fault = error.errors()[0]
            return malformed(".".join(map(str, fault["loc"][1:])), fault["msg"])  # after its type
        case _:
            return malformed("", "The body is not JSON")


def malformed(field: str, cause: str) -> RefusalError:
    return RefusalError("malformed", field=field[:100], cause=cause[:300])


def error_text(refusal: RefusalError, request: str | None = None, id: int | None = None) -> str:
    """An `Error` message. Its details can quote bad input, so nothing in them may fail."""
    error = {"type": "error", "code": refusal.code, "rule": refusal.rule}
    answers = {"request": request, "id": id} if request else {}
    return json.dumps({**error, "details": refusal.details, **answers}, default=str)


def status_of(refusal: RefusalError) -> int:
    """The status of an answer over HTTP."""
    return next(
        (status for status, codes in _STATUSES.items() if refusal.code in codes.split()), 422
    )
