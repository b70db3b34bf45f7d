-- What the build knew of $title when it chose its type.
SELECT
    ARRAY(SELECT keyword FROM type_keywords_of($title) WHERE type = $type AND weight >= 0.5 LIMIT 5) AS keywords,
    ARRAY(
        SELECT name FROM entity_synsets JOIN synsets USING (synset_id)
        WHERE entity_id = entity_id_of($title) ORDER BY name
    ) AS synsets;
