"""Threat intelligence: feeds of indicators, kept on disk, and the matching of events against them."""
