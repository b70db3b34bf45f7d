-- The entities, with their types as positions in $types counted from 1.
SELECT title, coalesce(list_position($types, type), 0)::UTINYINT AS type,
    coalesce(page_id, -1) AS page_id, inlinks, ends_with(title, ')') AS qualified
FROM entities
ORDER BY entity_id;
