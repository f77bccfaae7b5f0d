"""The column index: Parquet files that are derived from the packs, and never evidence."""
