"""What is kept: the ledger, the lake, the dead-letter index and the audit log."""
