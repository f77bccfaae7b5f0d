"""Output formats. Each public module has `encode(event) -> bytes`, which gives one line."""
