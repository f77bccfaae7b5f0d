"""What every layer uses: the clock, errors, logs, locks, the HTTP client and the rule language."""
