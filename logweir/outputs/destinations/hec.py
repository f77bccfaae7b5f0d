"""A shorter name for `splunk_hec`."""

from logweir.outputs.destinations.splunk_hec import Config

__all__ = ["Config"]
