"""A build: shards of a dump become Parquet parts, and SQL makes the tables from those."""
