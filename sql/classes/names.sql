-- Types by its title alone what has no page in the dump, or a page that says too little.
-- This is naive Bayes over a title's words, learned from the entities that are clear by now.

CREATE TEMP TABLE decided AS SELECT entity_id, type FROM tally WHERE lead >= 1.5;

CREATE TEMP TABLE name_clues AS
WITH split AS (
    SELECT entity_id, string_split(split_part(name, ', ', 1), ' ') AS words,
        CASE WHEN contains(name, ', ') THEN split_part(name, ', ', -1) END AS tail
    FROM title_parts
    WHERE is_article OR lower_case_links = 0
),
-- The head of "Battle of Lund" is "Battle", and that of "Hudson River" is "River".
parts AS (
    SELECT entity_id, tail, least(len(words), 4) AS length, words[1] AS first,
        list_position(words, 'of') AS of_position, words[coalesce(of_position, 0) - 1] AS head,
        CASE WHEN tail IS NOT NULL THEN 0 WHEN of_position IS NOT NULL THEN 1 ELSE length + 1 END AS form
    FROM split
)
SELECT entity_id, nouns.synset_id AS head_synset, nouns.type AS head_type,
    hash('shape', form, nouns.type, head >= 'a', first < 'A') AS shape,
    CASE WHEN length > 1 THEN hash('first', first, least(form, 4)) END AS first_word,
    CASE WHEN length > 1 OR form < 2 THEN hash('head', head, least(form, 2)) END AS head_word,
    CASE WHEN tail IS NOT NULL THEN hash('tail', tail) END AS tail_words
FROM parts LEFT JOIN nouns ON nouns.word = lower(head) AND is_common;

CREATE TEMP TABLE clue_weights AS
WITH examples AS (
    SELECT unnest([shape, first_word, head_word, tail_words]) AS clue, type
    FROM name_clues JOIN decided USING (entity_id)
),
counted AS (
    SELECT clue, count(*) AS total, count_if(type = 'PER') AS per, count_if(type = 'ORG') AS org,
        count_if(type = 'LOC') AS loc, count_if(type = 'MISC') AS misc, count_if(type = 'NONE') AS concept
    FROM examples WHERE clue IS NOT NULL GROUP BY clue
)
SELECT clue, ln(per + 0.3) AS per, ln(org + 0.3) AS org, ln(loc + 0.3) AS loc, ln(misc + 0.3) AS misc, ln(concept + 0.3) AS concept
FROM counted;

INSERT INTO votes
WITH clues AS (
    SELECT entity_id, unnest([shape, first_word, head_word, tail_words]) AS clue
    FROM name_clues ANTI JOIN decided USING (entity_id)
),
scored AS (
    SELECT entity_id, exp(sum(per)) AS per, exp(sum(org)) AS org, exp(sum(loc)) AS loc,
        exp(sum(misc)) AS misc, exp(sum(concept)) AS concept
    FROM clues JOIN clue_weights USING (clue) GROUP BY entity_id
)
SELECT entity_id, 'name',
    CASE greatest(per, org, loc, misc, concept)
        WHEN per THEN 'PER' WHEN org THEN 'ORG' WHEN loc THEN 'LOC' WHEN misc THEN 'MISC' ELSE 'NONE'
    END, greatest(per, org, loc, misc, concept) / (per + org + loc + misc + concept) AS chance
FROM scored WHERE chance >= 0.5;
