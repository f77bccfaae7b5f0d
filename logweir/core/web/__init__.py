"""Calling HTTP services, for pollers, feeds and destinations."""
