"""What is kept, in SQLite or PostgreSQL. Every call blocks, but for those of `Journal`."""

from defausse._server.storage.database import ConflictError, StorageError
from defausse._server.storage.schema import SCHEMA
from defausse._server.storage.tables import Entry, Storage

__all__ = ["SCHEMA", "ConflictError", "Entry", "Storage", "StorageError"]
