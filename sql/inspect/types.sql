-- Entities of each type, with the best known as an example.
SELECT coalesce(type, 'none') AS type, count(*) AS entities, arg_max(title, inlinks) AS most_linked
FROM entities
GROUP BY type
ORDER BY entities.type NULLS LAST;
