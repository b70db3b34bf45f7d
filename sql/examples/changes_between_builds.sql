-- Which well-known entities came, went or changed type since an earlier build? (--previous)
SELECT title,
    CASE WHEN old.kind IS NULL THEN 'added' WHEN new.kind IS NULL THEN 'removed' ELSE 'retyped' END AS change,
    old.type AS old_type, new.type AS new_type, coalesce(new.inlinks, old.inlinks) AS inlinks
FROM entities AS new FULL JOIN previous.entities AS old USING (title)
WHERE old.kind IS NULL OR new.kind IS NULL OR old.type IS DISTINCT FROM new.type
ORDER BY inlinks DESC, title
LIMIT 50;
