-- A phrase's senses, the leading ones with their other names.
WITH meanings AS MATERIALIZED (
    FROM senses_of($phrase)
), leading_ones AS MATERIALIZED (
    SELECT entity_id, title
    FROM senses JOIN entities USING (entity_id)
    WHERE phrase = $phrase
    ORDER BY links DESC, title
    LIMIT $senses_with_aliases
), other_names AS (
    SELECT title, min_by(phrase, (-links, phrase), $aliases) AS aliases
    FROM senses JOIN leading_ones USING (entity_id)
    WHERE phrase <> $phrase
    GROUP BY title
)
SELECT meanings.*, coalesce(aliases, []) AS aliases
FROM meanings LEFT JOIN other_names USING (title)
ORDER BY links DESC, title;
