"""The steps that shape an event for one destination."""
