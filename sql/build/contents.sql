-- The names of all that the knowledge base holds. A build records them, so that the next one can
-- tell what someone has added.
WITH contents AS (
    SELECT database_name, schema_name, table_name || '.' || column_name AS name FROM duckdb_columns()
    UNION
    SELECT database_name, schema_name, function_name FROM duckdb_functions() WHERE NOT internal
    UNION
    SELECT database_name, schema_name, sequence_name FROM duckdb_sequences()
)
SELECT if(schema_name = 'main', name, schema_name || '.' || name) AS name
FROM contents
WHERE database_name = current_database()
ORDER BY name;
