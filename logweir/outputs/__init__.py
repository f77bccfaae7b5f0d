"""Delivery, output formats and the destination types."""
