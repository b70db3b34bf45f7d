-- Known phrases that are spelled almost like $phrase. Comparing with all of them would take
-- seconds, so only those with the same first letter are measured, which are stored side by side.
-- A slip in the first letter itself is looked up among $first_letter_slips.
WITH similar_ones AS (
    SELECT phrase, links FROM senses
    WHERE phrase >= $first_letter AND phrase < $first_letter || chr(1114111)
        AND abs(length(phrase) - length($phrase)) <= $most_edits
        AND jaro_similarity(strip_accents(phrase), strip_accents($phrase), 0.7) > 0
    UNION ALL
    SELECT phrase, links FROM senses WHERE phrase IN $first_letter_slips
)
SELECT phrase, sum(links)::BIGINT AS links,
    damerau_levenshtein(strip_accents(phrase), strip_accents($phrase)) AS edits
FROM similar_ones
WHERE phrase <> $phrase
GROUP BY phrase
HAVING edits <= $most_edits
ORDER BY edits, links DESC, phrase
LIMIT $limit;
