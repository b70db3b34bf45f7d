-- The entity behind each title as people type it: an exact match first, then any letter case.
WITH asked AS (SELECT title AS typed FROM unnest($titles::VARCHAR[]) t(title)),
known AS (
    SELECT title, entity_id FROM entities
    UNION ALL
    SELECT title, entity_id FROM redirects WHERE entity_id IS NOT NULL
)
SELECT typed, first(entity_id ORDER BY title = typed DESC, entity_id)
FROM known JOIN asked ON lower(title) = lower(typed)
GROUP BY typed;
