"""Runs the roles as processes: one alone, or all of them under `logweir up`."""
