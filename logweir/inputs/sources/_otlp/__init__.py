"""The `otlp` source: its endpoint, and the way from a request to frames."""
