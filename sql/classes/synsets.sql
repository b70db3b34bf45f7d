-- Settles each entity's type, and keeps up to four classes that agree with it.

CREATE TEMP TABLE verdicts AS SELECT entity_id, type FROM tally;

UPDATE entities SET type = verdicts.type
FROM verdicts
WHERE entities.entity_id = verdicts.entity_id AND verdicts.type <> 'NONE';

INSERT INTO entity_synsets
WITH derived AS (
    SELECT entity_id, synset_id, CASE source WHEN 'category' THEN 1 ELSE 2 END AS support
    FROM heads JOIN entities USING (entity_id)
    -- A concept keeps all its heads: an actor is a person, though not a named one.
    WHERE thing_type(heads.type, true) = entities.type OR entities.type IS NULL
    UNION ALL
    SELECT entity_id, head_synset, 1
    FROM name_clues JOIN entities USING (entity_id)
    WHERE head_type = type AND type <> 'PER'
    UNION ALL
    SELECT entity_id, synset_id, 10
    FROM entities JOIN nouns ON word = lower(title)
    WHERE entities.type IS NULL AND is_common
),
supported AS (
    SELECT entity_id, synset_id, sum(support)::INTEGER AS support
    FROM derived ANTI JOIN yago_classes USING (entity_id)
    WHERE synset_id IS NOT NULL
    GROUP BY ALL
    UNION ALL
    SELECT entity_id, synset_id, support FROM yago_classes
)
SELECT entity_id, synset_id
FROM supported
-- DuckDB would turn row_number into an aggregate that cannot spill to disk.
QUALIFY rank() OVER (PARTITION BY entity_id ORDER BY support DESC, synset_id DESC) <= 4
ORDER BY entity_id, synset_id;
