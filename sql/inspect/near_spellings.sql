-- Known phrases that are spelled almost like $phrase. Reading all of them would take seconds, so
-- only those with the same first letter are compared, which are stored side by side. A slip in
-- the first letter itself is looked up among $first_letter_slips.
SET dynamic_or_filter_threshold = 100;  -- so that the scan skips ahead to each of those

WITH similar_ones AS (
    SELECT phrase, links FROM senses
    WHERE phrase >= $first_letter AND phrase < $first_letter || chr(1114111)
        -- Length and Jaro's measure are cheap tests that nearly all phrases fail.
        AND CASE WHEN abs(length(phrase) - length($phrase)) <= $most_edits THEN
            jaro_similarity(strip_accents(phrase), strip_accents($phrase), $least_similarity) > 0
        END
    UNION ALL
    SELECT phrase, links FROM senses WHERE phrase IN (SELECT unnest($first_letter_slips))
)
SELECT phrase, sum(links)::BIGINT AS links,
    -- An aggregate, or DuckDB would measure every phrase as it is read.
    min(damerau_levenshtein(strip_accents(phrase), strip_accents($phrase))) AS edits
FROM similar_ones
WHERE phrase <> $phrase
GROUP BY phrase
HAVING edits <= $most_edits
ORDER BY edits, links DESC, phrase
LIMIT $limit;
