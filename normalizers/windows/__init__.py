"""Windows events, whichever agent or export brought them."""
