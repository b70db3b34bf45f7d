-- Mentions of each article, and of each spelling of a name without one. The page's totals and
-- its two lists of names come from this, so that the files are read once for all three.
CREATE TEMP TABLE name_counts AS
    SELECT type, title, CASE WHEN title IS NULL THEN text END AS text, count(*) AS mentions
    FROM mentions
    GROUP BY ALL;

CREATE TEMP TABLE top_entities AS
    SELECT type, title, mentions,
        row_number() OVER (PARTITION BY type ORDER BY mentions DESC, title) AS place
    FROM name_counts
    WHERE title IS NOT NULL
    QUALIFY place <= $limit;

FROM top_entities ORDER BY type, place;
