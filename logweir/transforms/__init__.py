"""What is done to committed events for all destinations: enriching, filtering and suppressing."""
