-- What typing adds to the knowledge base.

CREATE TABLE synsets AS FROM typed_synsets;
COMMENT ON TABLE synsets IS 'WordNet''s noun and verb senses, and the graph between them.';
COMMENT ON COLUMN synsets.synset_id IS 'Counts from 0.';
COMMENT ON COLUMN synsets.name IS 'As NLTK names it, such as apple.n.01.';
COMMENT ON COLUMN synsets.pos IS 'n for a noun, v for a verb.';
COMMENT ON COLUMN synsets."offset" IS 'WordNet''s own id, unique within a part of speech.';
COMMENT ON COLUMN synsets.is_instance IS 'It is one named thing (Paris), not a class (city).';
COMMENT ON COLUMN synsets.hypernyms IS 'The classes just above it.';
COMMENT ON COLUMN synsets.neighbours IS 'The synsets one edge away, by any relation.';
COMMENT ON COLUMN synsets.type IS 'What its members are: PER, ORG, LOC, MISC, THING (MISC if spelled as a name) or NONE.';

CREATE TABLE wordnet_words AS FROM words;
COMMENT ON TABLE wordnet_words IS 'WordNet''s words and their inflected forms, one row per sense.';
COMMENT ON COLUMN wordnet_words.word IS 'In lower case, with spaces.';
COMMENT ON COLUMN wordnet_words.pos IS 'n, v, a (adjective) or r (adverb).';
COMMENT ON COLUMN wordnet_words.synset_id IS 'The sense; null for adjectives and adverbs.';
COMMENT ON COLUMN wordnet_words.sense IS '1 for the commonest sense in this part of speech.';
COMMENT ON COLUMN wordnet_words.tagged IS 'How often WordNet''s tagged corpus has this sense.';
COMMENT ON COLUMN wordnet_words.capitalized IS 'WordNet writes it with a capital in this sense.';
COMMENT ON COLUMN wordnet_words.inflected IS 'It is a plural or a verb form.';

CREATE TABLE entity_synsets (entity_id INTEGER NOT NULL, synset_id INTEGER NOT NULL);
COMMENT ON TABLE entity_synsets IS 'Up to four WordNet classes of each entity, derived or from YAGO.';
COMMENT ON COLUMN entity_synsets.entity_id IS 'The entity.';
COMMENT ON COLUMN entity_synsets.synset_id IS 'A class that it belongs to; for a concept, also its own sense.';

CREATE TABLE keyword_weights (
    keyword VARCHAR NOT NULL,
    type VARCHAR,
    articles INTEGER NOT NULL,
    weight FLOAT NOT NULL
);
COMMENT ON TABLE keyword_weights IS 'How far each infobox keyword speaks for each type, learned from this dump.';
COMMENT ON COLUMN keyword_weights.keyword IS 'The name of an infobox or of a field.';
COMMENT ON COLUMN keyword_weights.type IS 'PER, ORG, LOC or MISC; null for concepts.';
COMMENT ON COLUMN keyword_weights.articles IS 'How many articles have the keyword and are clearly of this type.';
COMMENT ON COLUMN keyword_weights.weight IS 'Their share of all clear articles with the keyword, lowered if those are few.';

-- Every clue to an entity's type is a weighted vote; NONE is a vote for "concept".
-- Decimals add up alike in any order, so a build does not depend on its threads.
CREATE TEMP TABLE votes (entity_id INTEGER, source VARCHAR, type VARCHAR, weight DECIMAL(6, 2));

CREATE TEMP MACRO best_type(per, org, loc, misc, concept) AS
    CASE greatest(per, org, loc, misc, concept)
        WHEN concept THEN 'NONE' WHEN per THEN 'PER' WHEN org THEN 'ORG' WHEN loc THEN 'LOC' ELSE 'MISC'
    END;

-- The margin is the winner's score less all the others'.
CREATE TEMP VIEW tally AS
SELECT entity_id, best_type(per, org, loc, misc, concept) AS type,
    2 * greatest(per, org, loc, misc, concept) - (per + org + loc + misc + concept) AS margin
FROM (
    SELECT entity_id, sum(if(type = 'PER', weight, 0)) AS per, sum(if(type = 'ORG', weight, 0)) AS org,
        sum(if(type = 'LOC', weight, 0)) AS loc, sum(if(type = 'MISC', weight, 0)) AS misc,
        sum(if(type = 'NONE', weight, 0)) AS concept
    FROM votes GROUP BY entity_id
);

CREATE TEMP TABLE heads (
    entity_id INTEGER, source VARCHAR, synset_id INTEGER, type VARCHAR, plural BOOLEAN, share FLOAT
);
CREATE TEMP TABLE yago_classes (entity_id INTEGER, synset_id INTEGER, type VARCHAR, support INTEGER);
