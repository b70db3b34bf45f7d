-- Fills the tables of counts/schema. Phrases are joined by the matcher's keys:
-- batch_counts has the tweets' counts, everyday the shipped counts in a million tweets,
-- and known the knowledge base's spellings of both.

INSERT INTO corpus_sizes SELECT coalesce(sum(links), 0), $tweets FROM senses;

CREATE OR REPLACE TEMP TABLE counted AS
    SELECT key, min(spelling) AS spelling,
        sum(count) AS count, sum(capitalized) AS capitalized, sum(uncapitalized) AS uncapitalized
    FROM batch_counts
    GROUP BY key;

INSERT INTO tweet_ngrams
    SELECT DISTINCT coalesce(phrase, normalize_phrase(spelling)) AS written,
        count, capitalized, uncapitalized
    FROM counted LEFT JOIN known USING (key)
    ORDER BY written;

-- The shipped counts weigh as much as 100,000 tweets, so they stand in for a small corpus or none.
-- Tweets are often collected by keyword, which makes a user's own brands look like everyday words:
-- so no phrase counts as more than three times as common as it is among tweets at large, where
-- those missing from the shipped table have under 12 occurrences.
INSERT INTO phrase_usage
    WITH blended AS (
        SELECT key,
            coalesce(counted.count, 0) + 0.1 * coalesce(everyday.count, 0) AS count,
            3 * coalesce(everyday.count, 12) AS most_per_million,
            coalesce(counted.capitalized, 0) + coalesce(everyday.capitalized, 0) AS capitalized,
            coalesce(counted.uncapitalized, 0) + coalesce(everyday.uncapitalized, 0) AS uncapitalized
        FROM counted FULL JOIN everyday USING (key)
    )
    SELECT DISTINCT phrase,
        least(count * 1e6 / ($tweets + 1e5), most_per_million),
        (capitalized + 0.5) / (capitalized + uncapitalized + 1)
    FROM blended JOIN known USING (key)
    ORDER BY phrase;

DROP TABLE batch_counts;
DROP TABLE counted;
