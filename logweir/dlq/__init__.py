"""Dead letters: recording, listing and replaying them."""
