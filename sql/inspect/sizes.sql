-- Rows in each table. The count is exact, since nothing is ever deleted from these.
SELECT table_name AS "table", estimated_size AS "rows"
FROM duckdb_tables()
WHERE database_name = current_database()
ORDER BY table_name;
