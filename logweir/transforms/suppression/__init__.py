"""Holds back repeated events, on state in Redis that all workers share."""
