"""What an operator sees: the full report, flags, metrics, the live screen, traces and the doctor."""
