-- What each noun means when it heads a phrase such as "American rock bands".

CREATE TEMP TABLE noun_senses AS
SELECT word, synset_id, type, sense, inflected, capitalized, is_instance, tagged,
    -- Common nouns before names; "banks" as a plural before "Banks"; then by frequency.
    1000 * capitalized::INTEGER + 100 * (NOT inflected)::INTEGER + sense AS rank
FROM words JOIN typed_synsets USING (synset_id)
WHERE words.pos = 'n' AND $english;

CREATE TEMP TABLE nouns AS
WITH commonest AS (
    SELECT word, arg_min(synset_id, rank) AS synset_id, arg_min(type, rank) AS type,
        bool_or(inflected) AS plural, bool_or(NOT capitalized) AS is_common, sum(tagged) AS tagged
    FROM noun_senses
    WHERE NOT is_instance
    GROUP BY word
),
modifiers AS (
    SELECT word, sum(tagged) AS tagged FROM words WHERE synset_id IS NULL GROUP BY word
),
listed AS (
    SELECT listed_nouns.word, bool_or(plural) AS plural,
        coalesce(min(synonym.synset_id), arg_min(sense.synset_id, rank)) AS synset_id,
        coalesce(min(synonym.type), min(listed_nouns.type)) AS type
    FROM listed_nouns
    LEFT JOIN typed_synsets AS synonym USING (name)
    LEFT JOIN noun_senses AS sense
        ON sense.word = lemma AND sense.type = listed_nouns.type AND NOT sense.is_instance
    WHERE $english
    GROUP BY listed_nouns.word
)
-- A vague noun has no type.
SELECT word, synset_id, type, plural, true AS is_common FROM listed
UNION ALL
SELECT word, synset_id, type, plural, is_common
FROM commonest
ANTI JOIN listed USING (word)
LEFT JOIN modifiers USING (word)
-- Of the capitalized nouns only those for people head a phrase: "Anglicans", but not "Rome".
WHERE commonest.tagged >= coalesce(modifiers.tagged, 0) AND (is_common OR type = 'PER');
