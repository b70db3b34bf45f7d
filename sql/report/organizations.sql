-- Each organization's share of related tweets, with examples from both sides. A hash picks them,
-- so they are typical, not the surest, and the same on every run.
CREATE TEMP MACRO first_distinct(texts, wanted) AS
    list_filter(coalesce(texts, []), lambda text, i: list_position(texts, text) = i)[:wanted];

WITH sides AS (
    SELECT org, related, count(*) AS tweets,
        min_by(tweet_text, hash(tweet_text), 50) AS texts  -- enough to get past retweets
    FROM org_labels
    GROUP BY org, related
)
SELECT org,
    sum(tweets)::BIGINT AS tweets,
    coalesce(any_value(tweets) FILTER (sides.related), 0) AS related,
    coalesce(any_value(tweets) FILTER (sides.related IS NULL), 0) AS undecided,
    first_distinct(any_value(texts) FILTER (sides.related), $limit) AS related_examples,
    first_distinct(any_value(texts) FILTER (NOT sides.related), $limit) AS unrelated_examples
FROM sides
GROUP BY org
ORDER BY 2 DESC, org;
