"""The protocols by which senders push."""
