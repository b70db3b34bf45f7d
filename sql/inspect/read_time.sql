-- A tweet's time in UTC, from the spellings that cannot be misread; otherwise null.
SET TimeZone = 'UTC';

CREATE TEMP MACRO time_of_text(written) AS CASE
    WHEN written LIKE '____-__-%Z' THEN try_cast(written AS TIMESTAMP)  -- the usual, and quickest
    WHEN regexp_matches(written, '^\d{4}-') THEN try_cast(written AS TIMESTAMPTZ)::TIMESTAMP
    WHEN regexp_full_match(written, '\d{13}') THEN to_timestamp(written::BIGINT / 1000)::TIMESTAMP
    WHEN regexp_full_match(written, '\d{10}(\.\d*)?') THEN to_timestamp(written::DOUBLE)::TIMESTAMP
    ELSE try_strptime(written, '%a %b %d %H:%M:%S %z %Y')::TIMESTAMP  -- Twitter's API v1.1
END;
