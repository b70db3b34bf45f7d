-- Follows YAGO's facts from each entity up to its first WordNet classes.

INSERT INTO yago_classes
WITH RECURSIVE wordnet_classes AS (
    -- <wordnet_city_108524735> ends in 1, for a noun, and the synset's offset.
    SELECT class, synset_id, type
    FROM (SELECT DISTINCT object AS class FROM yago_facts WHERE starts_with(object, 'wordnet_'))
    JOIN typed_synsets ON pos = 'n' AND "offset" = try_cast(class[-8:] AS INTEGER)
    UNION ALL
    SELECT 'yagoGeoEntity', synset_id, type FROM typed_synsets WHERE name = 'location.n.01'
),
classes AS (
    FROM wordnet_classes
    UNION
    SELECT subject, synset_id, type
    FROM yago_facts JOIN classes ON object = class
    WHERE is_subclass AND starts_with(subject, 'wikicat')
),
-- YAGO is years old, and many of its titles have become redirects.
titled AS (
    SELECT title, entity_id FROM entities
    UNION ALL
    SELECT title, entity_id FROM redirects WHERE entity_id IS NOT NULL
)
SELECT entity_id, synset_id, type, count(*)
FROM yago_facts
JOIN classes ON object = class
JOIN titled ON title = replace(subject, '_', ' ')
WHERE NOT is_subclass
GROUP BY ALL;

INSERT INTO votes
SELECT entity_id, 'yago', type, 3 * sum(support) / sum(sum(support)) OVER (PARTITION BY entity_id)
FROM yago_classes
-- Files of transitive types also list "entity" and "object", which speak for nothing.
WHERE type NOT IN ('THING', 'NONE')
GROUP BY entity_id, type;

-- Entities that got a class, and those whose facts led to none.
SELECT count(DISTINCT yago_classes.entity_id),
    count(DISTINCT entities.entity_id) FILTER (yago_classes.entity_id IS NULL)
FROM entities LEFT JOIN yago_classes USING (entity_id)
WHERE yago_classes.entity_id IS NOT NULL
    OR title IN (SELECT replace(subject, '_', ' ') FROM yago_facts WHERE object LIKE 'wikicat%');
