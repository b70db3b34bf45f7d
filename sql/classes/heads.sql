-- Finds the head nouns of the phrases in which an article says what its subject is.

-- A noun phrase ends at the first preposition, relative word or participle.
CREATE TEMP MACRO noun_phrase(text) AS regexp_replace(
    lower(text),
    '( (of|in|from|by|for|with|without|at|to|on|about|as|into|within|near|between|under|over|after'
    || '|before|during|against|through|along|across|off|outside|around|behind|since|until|among'
    || '|who|whose|whom|which|that|where|when|while|but|the|an?|is|was|are|were|has|had|have'
    || '|best|most|better|also|now|currently|formerly|known|born|based|located|situated|made|held'
    || '|written|built|set in|found|sung|led|run by|used|named|called|consisting|comprising|starring'
    || '|featuring|serving|playing|producing|providing|offering|containing|covering|connecting'
    || '|running (from|between)|specializing|specialising|depicting|involving|representing|using'
    || '|active|famous for|notable|responsible|native to|endemic|popular in|available|similar) '
    || '| \(|[;:]|\. ).*', '');

-- "Paris (/ˈpærɪs/) is one of the largest cities in France" gives "largest cities in France".
CREATE TEMP MACRO predicate(sentence) AS regexp_replace(
    nullif(regexp_replace(sentence, '^([^(]|\(([^()]|\([^()]*\))*\))*? (is|was|are|were) ', ''), sentence),
    '^([a-z]+ly |also |now |best known as |either )*(an? |the |any (of )?)?'
    || '((one|two|three) of (the |several |[a-z]+ )?|([a-z]+ )?(name|pseudonym|group|chain|pair) (of|for|given to) (an? |the )?)?',
    '');

CREATE TEMP TABLE descriptions AS
SELECT entity_id, 'category' AS source, unnest(categories) AS text FROM articles
UNION ALL
SELECT entity_id, 'infobox', replace(infobox, 'infobox', '') FROM articles WHERE infobox IS NOT NULL
UNION ALL
SELECT entity_id, 'sentence', noun_phrase(predicate(first_sentence)) FROM articles
UNION ALL
SELECT entity_id, 'short description', short_description FROM articles WHERE short_description IS NOT NULL
UNION ALL
SELECT entity_id, 'qualifier', qualifier FROM title_parts WHERE qualifier IS NOT NULL;

-- Descriptions repeat, so each is parsed once. "singer, poet and film actor" has three heads.
CREATE TEMP TABLE description_heads AS
WITH conjuncts AS (
    SELECT text, unnest(parts) AS part, generate_subscripts(parts, 1) AS position, len(parts) AS parts
    FROM (
        SELECT text, regexp_split_to_array(noun_phrase(text), ',? and |, | or | & |/') AS parts
        FROM (SELECT DISTINCT text FROM descriptions WHERE text IS NOT NULL)
    )
),
endings AS (
    SELECT text, position, position = parts AS is_last,
        string_split(replace(rtrim(part, '., "'), '-', ' '), ' ') AS words
    FROM conjuncts
),
-- The head is a compound ("record label"), else the last word, else the one before it.
heads AS (
    SELECT text, position, is_last, coalesce(compound.word, last.word, earlier.word) AS word
    FROM endings
    LEFT JOIN nouns AS compound ON compound.word = words[-2] || ' ' || words[-1]
    LEFT JOIN nouns AS last ON last.word = words[-1]
    LEFT JOIN nouns AS earlier ON earlier.word = words[-2]
)
SELECT text, position, is_last, synset_id, type, plural
FROM heads JOIN nouns USING (word)
-- In "food and drink company", the first part has no head of its own.
WHERE type IS NOT NULL AND (is_last OR type <> 'NONE');

-- A category with a singular head ("Jazz") is a topic, not a class.
CREATE TEMP TABLE heads AS
SELECT entity_id, source, position, is_last, synset_id, type
FROM descriptions JOIN description_heads USING (text)
WHERE plural OR source <> 'category';
