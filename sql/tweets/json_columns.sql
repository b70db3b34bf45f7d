-- The columns of a JSON file and their types, from all of its records.
-- Objects stay structs, and no date matches these formats, so that dates stay as written.
SELECT column_name, column_type
FROM (
    DESCRIBE FROM read_json(
        $path, format = $format, sample_size = -1, records = true, ignore_errors = true,
        maximum_object_size = $largest_record, hive_partitioning = false,
        map_inference_threshold = -1, field_appearance_threshold = 0,
        dateformat = '%Y never', timestampformat = '%Y never'
    )
)
