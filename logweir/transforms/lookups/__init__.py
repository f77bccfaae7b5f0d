"""Adds a row of the user's own table to each event that has its key."""
