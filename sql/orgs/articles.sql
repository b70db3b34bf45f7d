-- What Wikipedia says about some entities, and what it ties them to: their products, people and
-- places. Links that go both ways come first, then the neighbours that few others link to.
WITH asked AS (SELECT unnest($entities::INT[]) AS entity_id),
ends AS (
    SELECT source_id AS entity_id, target_id AS other_id FROM links WHERE source_id IN (FROM asked)
    UNION ALL
    SELECT target_id, source_id FROM links WHERE target_id IN (FROM asked)
),
pairs AS (SELECT entity_id, other_id, count(*) AS directions FROM ends GROUP BY ALL),
tied AS (
    SELECT pairs.entity_id, min_by(title, (-directions, inlinks, title), $most) AS neighbours
    FROM pairs JOIN entities ON entities.entity_id = other_id
    GROUP BY pairs.entity_id
)
SELECT entity_id, title, type, homepage, twitter_handle AS handle,
    concat_ws('. ', title, first_sentence, short_description, array_to_string(categories, '. ')),
    first_sentence IS NOT NULL AS has_text,
    coalesce(neighbours, []) AS neighbours
FROM entities SEMI JOIN asked USING (entity_id)
    LEFT JOIN articles USING (entity_id) LEFT JOIN tied USING (entity_id);
