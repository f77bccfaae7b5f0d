"""From a batch of frames to its commit."""
