-- The records of a JSON file. A line that is not JSON comes as a row of nulls.
FROM read_json(
    $path, columns = $columns, format = $format, records = true, ignore_errors = true,
    maximum_object_size = $largest_record, hive_partitioning = false
)
