"""Pieces in; pages out: packed, marked for cutting, and backed for duplex or a fold."""
