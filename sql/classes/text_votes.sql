-- Votes from what an article says in words.

CREATE TEMP TABLE openings AS
SELECT entity_id, regexp_matches(first_sentence, '^(The|An?) ') AS has_determiner,
    contains(first_sentence, ' one of ') AS is_one_of,
    -- "(born 1949)", "(3 May 1901 – 4 June 1980) was"
    regexp_matches(first_sentence, '^[^()]*\([^()]*(\b(born|née|died) '
        || '|[a-z] (\d+, )?\d{3,4} ?[–—-] ?(\d+ )?[A-Z][a-z]+ (\d+, )?\d{3,4}\) was )') AS has_dates
FROM articles WHERE has_determiner OR is_one_of OR has_dates;

INSERT INTO votes SELECT entity_id, 'life', 'PER', 2 FROM openings WHERE has_dates;

-- A firm is often called what a person could be: "Acme Ltd. is a toy maker".
INSERT INTO votes
SELECT entity_id, 'legal form', 'ORG', 3.5
FROM articles
WHERE regexp_matches(first_sentence[:70],
    '^([^ a-z]\S* |and |of )+(Inc|Ltd|LLC|plc|GmbH|AG|S\.A|Corp|Corporation|Limited)[.,]* (is|was|[a-z]+ly|doing|known|\()');

-- Each source has a weight to share among its heads. Many categories weigh more than one.
INSERT INTO votes
WITH shares AS (
    SELECT entity_id, source, type, sum(share::DECIMAL(6, 3)) AS share, bool_and(plural) AS plural
    FROM heads WHERE source <> 'infobox' GROUP BY ALL
),
categories AS (
    SELECT entity_id, sum(share) AS categories FROM shares WHERE source = 'category' GROUP BY ALL
)
SELECT entity_id, source,
    CASE
        -- "Hindus are persons who" and "The Pope is the bishop of" describe no one person.
        WHEN source = 'sentence' AND type = 'PER' AND has_dates IS NOT TRUE
            AND (plural AND is_one_of IS NOT TRUE OR has_determiner AND name NOT LIKE 'The %') THEN 'NONE'
        ELSE thing_type(type, is_name)
    END,
    share * CASE source WHEN 'category' THEN 6 / (categories + 3) WHEN 'qualifier' THEN 3.8 ELSE 3 END
    -- A name's odd head is more often misread than a sign of a concept.
    * if(is_name AND type IN ('THING', 'NONE'), 0.5, 1)
FROM shares
JOIN title_parts USING (entity_id)
LEFT JOIN categories USING (entity_id)
LEFT JOIN openings USING (entity_id)
-- A qualifier may give only the field: (baseball), (mythology).
WHERE source <> 'qualifier' OR type NOT IN ('THING', 'NONE');

INSERT INTO votes
SELECT entity_id, 'spelling', 'NONE', common_noun_signs FROM title_parts WHERE common_noun_signs > 0;

-- WordNet may know the title itself: as a common noun, a kind of people (Muslim) or a name (Zeus).
INSERT INTO votes
WITH meanings AS (
    SELECT word, arg_min(
        CASE WHEN NOT capitalized OR type = 'PER' AND NOT is_instance THEN 'NONE'
            ELSE thing_type(type, true) END,
        -- A place is commoner in an encyclopedia than in WordNet's corpus: Turkey, U.S.
        (if(is_instance AND type = 'LOC', sense - 1.5, sense), inflected, synset_id)
    ) AS type
    FROM noun_senses GROUP BY word
)
SELECT entity_id, 'dictionary', type, if(type = 'NONE', 2, 1.4)
FROM title_parts JOIN meanings ON word = lower(name)
WHERE qualifier IS NULL AND NOT has_infobox;

-- Offices and overviews share their categories with their members: "Duke of York", "Rivers of Peru".
INSERT INTO votes
SELECT entity_id, 'class', 'NONE', 3.5
FROM title_parts
JOIN nouns ON word = lower(head) AND is_common
LEFT JOIN openings USING (entity_id)
WHERE qualifier IS NULL AND name NOT LIKE 'The %' AND NOT contains(name, ',')
    AND contains(name, ' of ') AND has_dates IS NOT TRUE
    AND (type = 'PER' AND NOT plural AND (has_determiner OR NOT is_article)
        OR type = 'LOC' AND plural AND NOT has_infobox AND starts_with(name, head));

-- Lists, overviews, dates and species are never names, whatever their categories say.
INSERT INTO votes
SELECT entity_id, 'kind of page', 'NONE', 100
FROM title_parts
WHERE qualifier IS NULL AND regexp_matches(name,
    '^((Lists?|Timeline|Outline|Index|Glossary|Comparison|Bibliography|History) of '
    || '|(AD )?\d{1,4}s?( BCE?| AD)?$|\d{4}s?(–\d+)? in |\d+(st|nd|rd|th) (century|millennium)( BCE?)?$'
    || '|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day$|(\d+ )?(January|February|March|April|May|June|July'
    || '|August|September|October|November|December)( \d+)?$)')
    OR name LIKE '% discography' OR name LIKE '% filmography'
UNION ALL
SELECT entity_id, 'kind of page', 'NONE', 100
FROM articles
WHERE regexp_matches(infobox, '(taxo|species ?|virus|hybrid)box');
