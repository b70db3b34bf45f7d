-- The tables that depend on tweets. `twikify count` makes them anew and leaves the rest alone.

CREATE OR REPLACE TABLE tweet_ngrams (
    phrase VARCHAR NOT NULL,
    count BIGINT NOT NULL,
    capitalized BIGINT NOT NULL,
    uncapitalized BIGINT NOT NULL
);
COMMENT ON TABLE tweet_ngrams IS 'Every word, and every known phrase, in the counted tweets. Spellings that differ in accents, hyphens or outer punctuation share one count.';
COMMENT ON COLUMN tweet_ngrams.phrase IS 'As normalize_phrase gives it.';
COMMENT ON COLUMN tweet_ngrams.count IS 'How often it occurs.';
COMMENT ON COLUMN tweet_ngrams.capitalized IS 'How often with capitals, where those mark a name: inside a sentence of a tweet in ordinary case.';
COMMENT ON COLUMN tweet_ngrams.uncapitalized IS 'How often without capitals, in such places.';

CREATE OR REPLACE TABLE phrase_usage (
    phrase VARCHAR NOT NULL,
    per_million FLOAT NOT NULL,
    capitalized_share FLOAT NOT NULL
);
COMMENT ON TABLE phrase_usage IS 'How people at large use the known phrases, from the counted tweets and the shipped everyday phrases. Rare phrases are absent.';
COMMENT ON COLUMN phrase_usage.phrase IS 'A phrase of senses.';
COMMENT ON COLUMN phrase_usage.per_million IS 'Its occurrences in a million tweets.';
COMMENT ON COLUMN phrase_usage.capitalized_share IS 'How often it is written as a name, from 0 to 1.';

CREATE OR REPLACE TABLE corpus_sizes (links BIGINT NOT NULL, tweets BIGINT NOT NULL);
COMMENT ON TABLE corpus_sizes IS 'One row: the sizes that link probabilities are scaled by.';
COMMENT ON COLUMN corpus_sizes.links IS 'Links in the wiki.';
COMMENT ON COLUMN corpus_sizes.tweets IS 'Tweets counted.';

-- NERTUW divides a phrase's links by its occurrences in tweets. Here both are scaled to the paper's
-- corpora, about 100 million links and a million tweets, and smoothed. The first link counts as one
-- in any wiki, since scaling it would lift every stray anchor of a small one. Occurrences that
-- look like a name do not count against the phrase, or the best known names would be pruned.
CREATE OR REPLACE MACRO link_odds(links, all_links, per_million, capitalized_share) AS
    (1 + greatest(links - 1, 0) * 1e8 / (all_links + 1e6))
    / (1 + coalesce(per_million * pow(1 - capitalized_share, 3), 0));
COMMENT ON MACRO link_odds IS 'A phrase''s links against its ordinary use in tweets, scaled and smoothed.';

CREATE OR REPLACE MACRO link_probability(links, all_links, per_million, capitalized_share) AS
    1 - 1 / (1 + link_odds(links, all_links, per_million, capitalized_share));
COMMENT ON MACRO link_probability IS 'link_odds as a number from 0 to 1.';

CREATE OR REPLACE VIEW link_probabilities AS
    SELECT phrase, phrases.links, per_million, capitalized_share,
        link_probability(phrases.links, corpus_sizes.links, per_million, capitalized_share)
            AS link_probability
    FROM (SELECT phrase, sum(links)::BIGINT AS links FROM senses GROUP BY phrase) AS phrases
    LEFT JOIN phrase_usage USING (phrase)
    CROSS JOIN corpus_sizes;
COMMENT ON VIEW link_probabilities IS 'How likely each known phrase is to be a link. The tagger pools the links of spellings that differ in accents, hyphens or outer punctuation.';
COMMENT ON COLUMN link_probabilities.phrase IS 'A phrase of senses.';
COMMENT ON COLUMN link_probabilities.links IS 'How many links have it as their anchor.';
COMMENT ON COLUMN link_probabilities.per_million IS 'Its occurrences in a million tweets; null if it is rare.';
COMMENT ON COLUMN link_probabilities.capitalized_share IS 'How often tweets write it as a name; null if it is rare.';
COMMENT ON COLUMN link_probabilities.link_probability IS 'From 0 to 1, and comparable between wikis of any size.';

CREATE OR REPLACE TEMP TABLE batch_counts (
    key UBIGINT, spelling VARCHAR, count BIGINT, capitalized BIGINT, uncapitalized BIGINT
);
