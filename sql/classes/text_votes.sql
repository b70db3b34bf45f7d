-- Votes from what an article says in words.

-- Each source has a weight to share among its heads. Many categories weigh more than one.
INSERT INTO votes
WITH counted AS (
    SELECT entity_id, source, type, sum(1 + is_last::INTEGER) AS heads FROM heads GROUP BY ALL
)
SELECT entity_id, source, type,
    heads * CASE source
        WHEN 'category' THEN 5 / (sum(heads) OVER same_source + 3)
        WHEN 'sentence' THEN 2.5 / sum(heads) OVER same_source
        WHEN 'infobox' THEN 1.5 / sum(heads) OVER same_source
        ELSE 3 / sum(heads) OVER same_source
    END
FROM counted
WINDOW same_source AS (PARTITION BY entity_id, source);

-- A life's dates: "(born 1949)", "(3 May 1901 – 1980)".
INSERT INTO votes
SELECT entity_id, 'life', 'PER', 2
FROM articles
WHERE regexp_matches(first_sentence, '^[^()]*\([^()]*\b(born|née|died) ')
    OR regexp_matches(first_sentence, '^[^()]*\([^()]*[a-z] (\d+, )?\d{3,4} ?[–—-] ?(\d+ )?[A-Z][a-z]+ (\d+, )?\d{3,4}\) was ');

-- "An actor is a person" has a person for its head, but defines a word and names nobody.
INSERT INTO votes
WITH signs AS (
    SELECT entity_id,
        least(3 * lower_case_links, 8)
        + 4 * (regexp_matches(first_sentence, '^(An? |In [a-z][a-z ]*, (an? |the )?)[a-z]')
            AND NOT regexp_matches(name, '^(An?|In) '))::INTEGER
        + 3 * (name <> lower(name) AND contains(first_sentence[:60], ' ' || lower(name) || ' '))::INTEGER
        + 1.5 * (infobox IS NULL AND regexp_matches(name, '^\p{L}[^A-Z]* \p{Ll}+$'))::INTEGER
        + 1 * (infobox IS NULL AND qualifier IS NULL
            AND lower(name) IN (SELECT word FROM nouns WHERE is_common))::INTEGER AS weight
    FROM (SELECT * REPLACE (coalesce(first_sentence, '') AS first_sentence) FROM articles)
    JOIN title_parts USING (entity_id)
)
SELECT entity_id, 'spelling', 'NONE', weight FROM signs WHERE weight > 0;

-- Lists, overviews, dates and species are never names, whatever their categories say.
INSERT INTO votes
SELECT entity_id, 'kind of page', 'NONE', 100
FROM title_parts
WHERE qualifier IS NULL AND regexp_matches(name,
    '^((Lists?|Timeline|Outline|Index|Glossary|Comparison|Bibliography|History) of '
    || '|(AD )?\d{1,4}s?( BCE?| AD)?$|\d{4}s?(–\d+)? in |\d+(st|nd|rd|th) (century|millennium)( BCE?)?$'
    || '|(January|February|March|April|May|June|July|August|September|October|November|December)( \d+)?$)')
    OR name LIKE '% discography' OR name LIKE '% filmography'
UNION ALL
SELECT entity_id, 'kind of page', 'NONE', 100
FROM articles
WHERE regexp_matches(infobox, '(taxo|species|virus)box');
