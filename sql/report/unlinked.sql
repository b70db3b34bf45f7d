-- Frequent names with no article, each in its commonest spelling and type.
SELECT
    first(text ORDER BY mentions DESC, text, type) AS text,
    first(type ORDER BY mentions DESC, text, type) AS type,
    sum(mentions)::BIGINT AS mentions
FROM name_counts
WHERE lower(text) IN (
    -- Ordered aggregates are slow, so the few names to show are chosen first.
    SELECT lower(text) AS name FROM name_counts WHERE title IS NULL
    GROUP BY name ORDER BY sum(mentions) DESC, name LIMIT $limit
)
GROUP BY lower(text)
ORDER BY 3 DESC, 1;
