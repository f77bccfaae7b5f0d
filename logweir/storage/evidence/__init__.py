"""Reading, proving and keeping the lake."""
