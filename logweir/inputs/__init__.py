"""The ways in: the reader, the polling engine and the source types."""
