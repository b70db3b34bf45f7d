-- Twitter handles. Where articles share one, the best known comes first and keeps it.
SELECT '@' || twitter_handle AS handle, entity_id
FROM articles JOIN entities USING (entity_id)
WHERE twitter_handle IS NOT NULL AND type IS NOT NULL
ORDER BY inlinks DESC, entity_id;
