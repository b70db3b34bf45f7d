-- Finds the head nouns of the phrases in which an article says what its subject is.

-- A noun phrase ends at the first preposition, relative word or participle.
CREATE TEMP MACRO noun_phrase(text) AS regexp_replace(
    lower(text),
    '( (of|in|from|by|for|with|without|at|to|on|about|as|into|within|near|between|under|over|after'
    || '|before|during|against|through|along|across|off|outside|around|behind|since|until|among'
    || '|who|whose|whom|which|that|where|when|while|but|the|an?|is|was|are|were|has|had|have'
    || '|best|most|better|also|now|currently|formerly|originally|primarily|mainly|often|widely'
    || '|known|born|based|located|situated|made|held|written|built|set in|found|sung|led|run by'
    || '|used|named|called|directed|produced|created|developed|designed|founded|formed|established'
    || '|headquartered|published|released|recorded|performed|spoken|fought|given|awarded|played'
    || '|consisting|comprising|starring|featuring|serving|playing|producing|providing|offering'
    || '|containing|covering|connecting|promoting|operating (in|from)|running (from|between)|broadcasting (on|at|from|an?)'
    || '|specializing|specialising|depicting|involving|representing|using|including|following'
    || '|active|famous for|notable|responsible|native to|endemic|popular in|available|similar) '
    || '| \(|[;:]).*|\.$', '');

-- "Paris (/ˈpærɪs/) is one of the largest cities in France" gives "largest cities in France".
CREATE TEMP MACRO predicate(sentence) AS regexp_replace(
    nullif(regexp_replace(sentence, '^([^(]|\(([^()]|\([^()]*\))*\))*? (is|was|are|were) ', ''), sentence),
    '^([a-z]+ly |also |now |best known as |either )*(an? |the |any (of )?)?'
    || '((one|two|three) of (the |several |[a-z]+ )?'
    || '|([a-z]+ )?(name|pseudonym|group|chain|pair|set|collection|line|model|series|family) '
    || '(of|for|given to) (an? |the )?)?',
    '');

CREATE TEMP TABLE predicates AS
SELECT entity_id, noun_phrase(replace(predicate(first_sentence), 'Hall of Fame ', '')) AS text
FROM articles WHERE first_sentence IS NOT NULL;

CREATE TEMP VIEW descriptions AS
SELECT entity_id, 'category' AS source, unnest(categories) AS text FROM articles
UNION ALL
SELECT entity_id, 'infobox', trim(replace(infobox, 'infobox', '')) FROM articles WHERE infobox IS NOT NULL
UNION ALL
SELECT entity_id, 'sentence', text FROM predicates
UNION ALL
SELECT entity_id, 'summary', short_description FROM articles WHERE short_description IS NOT NULL
UNION ALL
SELECT entity_id, 'qualifier', trim(split_part(qualifier, ' ', -2) || ' ' || split_part(qualifier, ' ', -1))
FROM title_parts
-- A capitalized qualifier says where the thing belongs, and not what it is: (United States).
WHERE split_part(qualifier, ' ', -1) >= 'a' OR qualifier LIKE '%EP';

-- Descriptions repeat, so each is parsed once. "singer, poet and film actor" has three heads.
CREATE TEMP TABLE description_heads AS
WITH conjuncts AS (
    SELECT text, unnest(parts) AS part, generate_subscripts(parts, 1) = len(parts) AS is_last
    FROM (
        SELECT text, regexp_split_to_array(noun_phrase(text), ',? and |, | or | & |/') AS parts
        FROM (SELECT DISTINCT text FROM descriptions)
    )
),
endings AS (
    SELECT text, is_last, replace(rtrim(part, '., "'), '-', ' ') AS words,
        split_part(words, ' ', -1) AS last_word, split_part(words, ' ', -2) AS earlier_word
    FROM conjuncts
),
-- The head is a compound ("record label"), else the last word, else the one before it.
chosen AS (
    SELECT text, is_last, compound.word IS NOT NULL AS is_compound, coalesce(
        compound.word,
        last.word,
        CASE WHEN regexp_matches(last_word, '...(ist|ician)s?$') THEN if(last_word LIKE '%s', 'persons', 'person') END,
        earlier_word
    ) AS word
    FROM endings
    LEFT JOIN nouns AS compound ON compound.word = earlier_word || ' ' || last_word
    LEFT JOIN nouns AS last ON last.word = last_word
)
SELECT text, synset_id, type, plural,
    (1 + is_last::INTEGER) / sum(1 + is_last::INTEGER) OVER (PARTITION BY text) AS share
FROM chosen JOIN nouns USING (word)
-- In "food and drink company", the first part has no head of its own.
WHERE type IS NOT NULL AND (is_last OR is_compound OR type NOT IN ('THING', 'NONE'));

-- A category with a singular head ("Jazz") is a topic, not a class.
INSERT INTO heads
SELECT entity_id, source, synset_id, type, plural, share
FROM descriptions JOIN description_heads USING (text)
WHERE plural OR source <> 'category';

DROP VIEW descriptions;
DROP TABLE predicates;
DROP TABLE description_heads;
