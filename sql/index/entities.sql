-- The entities, with their types as positions in $types counted from 1.
SELECT title, coalesce(list_position($types, type), 0)::UTINYINT AS type,
    coalesce(page_id, -1) AS page_id, inlinks, ends_with(title, ')') AS qualified,
    least(coalesce(redirects, 0), 255)::UTINYINT AS redirects
FROM entities
LEFT JOIN (SELECT entity_id, count(*) AS redirects FROM redirects GROUP BY entity_id) USING (entity_id)
ORDER BY entity_id;
