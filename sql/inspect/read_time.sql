-- A tweet's time in UTC, from the spellings that cannot be misread; otherwise null.
SET TimeZone = 'UTC';

CREATE TEMP MACRO time_of_text(written) AS CASE
    WHEN regexp_matches(written, '^\d{4}-') THEN try_cast(written AS TIMESTAMPTZ)
    WHEN regexp_full_match(written, '\d{13}') THEN to_timestamp(written::BIGINT / 1000)
    WHEN regexp_full_match(written, '\d{10}(\.\d*)?') THEN to_timestamp(written::DOUBLE)
    ELSE try_strptime(written, '%a %b %d %H:%M:%S %z %Y')  -- Twitter's API v1.1
END::TIMESTAMP;
