-- Sets each of $keys to the matching one of $values.
MERGE INTO provenance
USING (SELECT unnest($keys) AS key, unnest($values::VARCHAR[]) AS value) AS facts USING (key)
WHEN MATCHED THEN UPDATE
WHEN NOT MATCHED THEN INSERT;
