-- What some entities are called. `share` is how often the phrase means that entity, and `use` is
-- how often the entity is called by that phrase. Neither depends on the size of the wiki.
WITH own AS (
    SELECT *, links / greatest(1, sum(links) OVER (PARTITION BY entity_id)) AS use
    FROM senses WHERE entity_id IN (SELECT unnest($entities::INT[]))
    QUALIFY row_number() OVER (PARTITION BY entity_id ORDER BY links DESC, length(phrase), phrase) <= $most
),
totals AS (
    SELECT phrase, sum(links + (is_title OR is_redirect OR in_disambiguation)::INT) AS total
    FROM senses SEMI JOIN own USING (phrase) GROUP BY phrase
)
SELECT entity_id, phrase, is_title OR is_redirect AS is_own_name,
    2 * capitalized_links >= links AS is_capitalized,
    (links + (is_title OR is_redirect OR in_disambiguation)::INT) / total AS share, use
FROM own JOIN totals USING (phrase)
ORDER BY entity_id, phrase;
