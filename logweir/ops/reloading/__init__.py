"""Changing the config of a running cluster: every process checks a release first, and only then do all take it up."""
