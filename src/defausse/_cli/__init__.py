"""The `defausse` command."""
