"""Changing the config of a running cluster: every process checks a config version before any takes it up."""
