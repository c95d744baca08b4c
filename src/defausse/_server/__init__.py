"""HTTP, sockets, storage and bot workers. Workers import this file, so it imports nothing."""
