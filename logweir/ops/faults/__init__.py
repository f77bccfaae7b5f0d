"""The fault harness behind `logweir faults`. Nothing outside this package knows of it."""
