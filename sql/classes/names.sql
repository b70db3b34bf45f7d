-- Types by its title alone what has no page in the dump, or a page that says too little.
-- This is naive Bayes over a title's words and first category, learned from the articles that are clear by now.

CREATE TEMP TABLE decided AS SELECT entity_id, type FROM tally WHERE margin >= 2;

CREATE TEMP TABLE name_clues AS
WITH dictionary AS (SELECT DISTINCT word FROM words WHERE NOT capitalized),
parts AS (
    SELECT entity_id, head, qualifier, is_name, common_noun_signs, categories[1] AS category,
        split_part(name, ' ', 1) AS first,
        if(contains(name, ', '), split_part(name, ', ', -1), NULL) AS tail,
        CASE WHEN tail IS NOT NULL THEN 'comma' WHEN contains(name, ' of ') THEN 'of'
            WHEN contains(name, ' in ') THEN 'in'
            WHEN first = name THEN 'one word' WHEN split_part(name, ' ', 3) = '' THEN 'two words'
            ELSE 'more words'
        END AS form
    FROM title_parts LEFT JOIN articles USING (entity_id)
    WHERE is_article OR common_noun_signs = 0
)
SELECT entity_id, synset_id AS head_synset, type AS head_type, common_noun_signs,
    hash('shape', form, type, is_name, head >= 'a', first < 'A', dictionary.word IS NULL) AS shape,
    if(form = 'one word', NULL, hash('first', first)) AS first_word,
    hash('head', head, form IN ('comma', 'of', 'in')) AS head_word,
    if(coalesce(qualifier, tail) IS NULL, NULL, hash('tail', coalesce(qualifier, tail))) AS tail_words,
    if(category IS NULL, NULL, hash('category', category, is_name)) AS topic
FROM parts
LEFT JOIN nouns ON nouns.word = lower(head) AND is_common
LEFT JOIN dictionary ON dictionary.word = lower(first);

-- How many times likelier each type is with the clue than without, as a logarithm.
CREATE TEMP MACRO lift(cases, total, prior) AS ln((cases / prior + 2) / (total + 2))::DECIMAL(6, 3);

CREATE TEMP TABLE clue_weights AS
WITH examples AS (
    SELECT unnest([0, shape, first_word, head_word, tail_words, topic]) AS clue, type
    FROM name_clues JOIN decided USING (entity_id)
),
counted AS (
    SELECT clue, count(*) AS total, count_if(type = 'PER') AS per, count_if(type = 'ORG') AS org,
        count_if(type = 'LOC') AS loc, count_if(type = 'MISC') AS misc, count_if(type = 'NONE') AS concept
    FROM examples WHERE clue IS NOT NULL GROUP BY clue
),
-- Every title has the clue 0.
priors AS (SELECT (COLUMNS(* EXCLUDE (clue)) + 1) / (total + 5) FROM counted WHERE clue = 0)
SELECT 0::UBIGINT AS clue, ln(COLUMNS(* EXCLUDE (total)))::DECIMAL(6, 3) FROM priors
UNION ALL
SELECT clue, lift(c.per, c.total, p.per), lift(c.org, c.total, p.org), lift(c.loc, c.total, p.loc),
    lift(c.misc, c.total, p.misc), lift(c.concept, c.total, p.concept)
FROM counted AS c, priors AS p WHERE clue <> 0;

INSERT INTO votes
WITH clues AS (
    SELECT entity_id, head_type, unnest([0, shape, first_word, head_word, tail_words, topic]) AS clue
    FROM name_clues ANTI JOIN decided USING (entity_id)
    WHERE common_noun_signs = 0
),
scored AS (
    SELECT entity_id, head_type, exp(sum(per)) AS per, exp(sum(org)) AS org, exp(sum(loc)) AS loc,
        exp(sum(misc)) AS misc, exp(sum(concept)) AS concept
    FROM clues JOIN clue_weights USING (clue) GROUP BY ALL
),
guesses AS (
    SELECT entity_id, head_type, best_type(per, org, loc, misc, concept) AS type,
        greatest(per, org, loc, misc, concept) / (per + org + loc + misc + concept) AS chance
    FROM scored
)
-- A title that says what it names (Umpqua River) counts double.
SELECT entity_id, 'title', type, if(type = head_type AND type <> 'NONE', 2, 1) * chance
FROM guesses WHERE chance >= 0.7;
