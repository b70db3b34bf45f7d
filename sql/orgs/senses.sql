-- The likeliest meanings of some names, to find an organization's article and its rivals.
-- A title or redirect counts like a few links, so that an article nobody links to is still found.
WITH asked AS (SELECT name, normalize_phrase(name) AS phrase FROM unnest($names::VARCHAR[]) t(name)),
weighed AS (
    SELECT name, entity_id, is_title OR is_redirect AS is_own_name,
        links + 2 * is_title::INT + is_redirect::INT + 0.5 * in_disambiguation::INT AS weight
    FROM senses JOIN asked USING (phrase)
)
SELECT name, entity_id, title, type, kind = 'missing', homepage, is_own_name,
    (weight / sum(weight) OVER (PARTITION BY name))::DOUBLE AS share
FROM weighed JOIN entities USING (entity_id) LEFT JOIN articles USING (entity_id)
WHERE weight > 0
QUALIFY row_number() OVER (PARTITION BY name ORDER BY weight DESC, title) <= $most
ORDER BY name, share DESC, title;
