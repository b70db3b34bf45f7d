-- Views of the parsed shards' Parquet files. DuckDB is told their sizes, which it would otherwise
-- guess from the first file. That may be nearly empty, and the wrong side of a join is then hashed.
SET VARIABLE files = $files;
SET VARIABLE pages = $pages;
SET VARIABLE links = $links;

CREATE TEMP VIEW page_parts AS FROM read_parquet(
    getvariable('files').pages, explicit_cardinality = getvariable('pages'), hive_partitioning = false
);
CREATE TEMP VIEW article_parts AS FROM read_parquet(
    getvariable('files').articles, explicit_cardinality = getvariable('pages'), hive_partitioning = false
);
CREATE TEMP VIEW link_parts AS FROM read_parquet(
    getvariable('files').links, explicit_cardinality = getvariable('links'), hive_partitioning = false
);
