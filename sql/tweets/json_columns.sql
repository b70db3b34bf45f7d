-- A JSON file with the columns and types that all of its records call for; only those are used.
-- Objects stay structs, and no date matches these formats, so that dates stay as written.
FROM read_json(
    $path, format = $format, sample_size = -1, records = true, ignore_errors = true,
    maximum_object_size = $largest_record, hive_partitioning = false,
    map_inference_threshold = -1, field_appearance_threshold = 0,
    dateformat = '%Y never', timestampformat = '%Y never'
)
