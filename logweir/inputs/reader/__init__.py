"""The thin reader: it frames, unwraps and batches, and never normalizes."""
