-- The name in each title, without "(film)" or ", Texas". A missing page without a type may be
-- anything, so it is no evidence that its words make concepts.
SELECT split_part(split_part(title, ' (', 1), ', ', 1) AS name,
    coalesce(list_position($types, type), 0)::UTINYINT AS type
FROM entities
WHERE type IS NOT NULL OR kind = 'article';
