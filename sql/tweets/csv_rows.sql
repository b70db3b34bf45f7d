-- The rows of a regular CSV or TSV file, as text, so that ids keep their zeros and digits.
-- Nothing is guessed and nothing is forgiven: an irregular row is an error.
SELECT nullif(COLUMNS(*), '')
FROM read_csv(
    $path, columns = $columns, delim = $delimiter, quote = '"', escape = '"', header = true,
    auto_detect = false, strict_mode = true, allow_quoted_nulls = false, hive_partitioning = false
)
-- Empty rows are no tweets, except "", which is how a file of one column spells an empty text.
WHERE trim(concat(*COLUMNS(*))) <> '' OR ($one_column AND coalesce(*COLUMNS(*)) = '')
