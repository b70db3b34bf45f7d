-- Which infoboxes have the most articles without a type?
-- Articles without a type are never reported, which is right for concepts and species.
SELECT infobox, count(*) AS untyped, max_by(title, inlinks, 3) AS best_known
FROM articles JOIN entities USING (entity_id)
WHERE infobox IS NOT NULL AND type IS NULL
GROUP BY infobox
ORDER BY untyped DESC, infobox
LIMIT 25;
