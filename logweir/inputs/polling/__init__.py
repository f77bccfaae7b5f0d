"""One engine for every source that is pulled. A source only lists the pages of a time window."""
