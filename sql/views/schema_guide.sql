-- The knowledge base describes itself. docs/schema.md is written from the same comments.

CREATE OR REPLACE VIEW schema_guide AS
    SELECT name, kind, comment
    FROM (
        SELECT database_name, table_name AS name, 'table' AS kind, comment FROM duckdb_tables()
        UNION ALL
        SELECT database_name, view_name, 'view', comment FROM duckdb_views() WHERE NOT internal
        UNION ALL
        SELECT database_name, function_name || '(' || array_to_string(parameters, ', ') || ')',
            replace(function_type, '_', ' '), comment
        FROM duckdb_functions()
        WHERE NOT internal
    )
    WHERE database_name = current_database()
    ORDER BY name;
COMMENT ON VIEW schema_guide IS 'Every table, view and macro. duckdb_columns() has the comments on columns.';
COMMENT ON COLUMN schema_guide.name IS 'Its name; for a macro, with its parameters.';
COMMENT ON COLUMN schema_guide.kind IS 'table, view, macro (used in an expression) or table macro (used after FROM).';
COMMENT ON COLUMN schema_guide.comment IS 'What it holds or answers.';
