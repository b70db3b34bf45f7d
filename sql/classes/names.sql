-- Guesses the type of what has no page in the dump, or a page that says too little. This is
-- naive Bayes over a title's words and first category, learned from the entities that are clear.

CREATE TEMP TABLE decided AS SELECT entity_id, type FROM tally WHERE margin >= 2;

CREATE TEMP TABLE name_clues AS
WITH dictionary AS (SELECT DISTINCT word FROM words WHERE NOT capitalized),
parts AS (
    SELECT *, first_word(name) AS first,
        coalesce(qualifier, if(contains(name, ', '), split_part(name, ', ', -1), NULL)) AS tail,
        CASE WHEN contains(name, ', ') THEN 'comma'
            WHEN contains(name, ' of ') THEN 'of'
            WHEN contains(name, ' in ') THEN 'in'
            WHEN name LIKE '% % %' THEN 'many words'
            WHEN contains(name, ' ') THEN 'two words'
            ELSE 'one word'
        END AS form
    FROM title_parts
    WHERE is_article OR common_noun_signs = 0
)
SELECT entity_id, synset_id AS head_synset, nouns.type AS head_type, decided.type AS known_type,
    common_noun_signs,
    hash(form, nouns.type, is_name, head >= 'a', first < 'A', dictionary.word IS NULL) AS shape,
    if(form = 'one word', NULL, hash('first', first)) AS first_clue,
    hash('head', head, form IN ('comma', 'of', 'in')) AS head_clue,
    if(tail IS NULL, NULL, hash('tail', tail)) AS tail_clue,
    if(first_category = hash(NULL), NULL, hash(first_category, is_name)) AS category_clue
FROM parts
LEFT JOIN nouns ON nouns.word = lower(head) AND is_common
LEFT JOIN dictionary ON dictionary.word = lower(first)
LEFT JOIN decided USING (entity_id);

CREATE TEMP VIEW clues AS
SELECT * FROM (
    SELECT entity_id, known_type, common_noun_signs, shape,
        unnest([shape, first_clue, head_clue, tail_clue, category_clue]) AS clue
    FROM name_clues
)
WHERE clue IS NOT NULL;

-- The logarithm of a type's chance given the shape, or of how much likelier another clue makes it.
CREATE TEMP MACRO evidence(cases, total, prior, is_shape) AS
    (100 * ln((cases + 2 * prior) / (total + 2) / if(is_shape, 1, prior)))::INTEGER;

CREATE TEMP TABLE clue_weights AS
WITH counted AS (
    SELECT clue, bool_or(clue = shape) AS is_shape, count(*) AS total,
        count_if(known_type = 'PER') AS per, count_if(known_type = 'ORG') AS org,
        count_if(known_type = 'LOC') AS loc, count_if(known_type = 'MISC') AS misc,
        count_if(known_type = 'NONE') AS concept
    FROM clues WHERE known_type IS NOT NULL GROUP BY clue
),
priors AS (
    SELECT (sum(COLUMNS(['per', 'org', 'loc', 'misc', 'concept'])) + 1) / (sum(total) + 5)
    FROM counted WHERE is_shape
)
SELECT clue,
    evidence(counted.per, total, priors.per, is_shape) AS per,
    evidence(counted.org, total, priors.org, is_shape) AS org,
    evidence(counted.loc, total, priors.loc, is_shape) AS loc,
    evidence(counted.misc, total, priors.misc, is_shape) AS misc,
    evidence(counted.concept, total, priors.concept, is_shape) AS concept
FROM counted, priors;

INSERT INTO votes
WITH scored AS (
    SELECT entity_id, exp(sum(COLUMNS(['per', 'org', 'loc', 'misc', 'concept']))::INTEGER / 100)
    FROM clues JOIN clue_weights USING (clue)
    WHERE known_type IS NULL AND common_noun_signs = 0
    GROUP BY entity_id
),
guesses AS (
    SELECT entity_id, best_type(per, org, loc, misc, concept) AS type,
        greatest(per, org, loc, misc, concept) / (per + org + loc + misc + concept) AS chance
    FROM scored
)
-- A title that says what it names (Umpqua River) counts double.
SELECT entity_id, 'title', type, if(type = head_type AND type <> 'NONE', 2, 1) * chance
FROM guesses JOIN name_clues USING (entity_id)
WHERE chance >= 0.7;

DROP VIEW clues;
