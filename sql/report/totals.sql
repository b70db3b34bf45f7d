-- The figures at the top of the page.
SELECT
    count(*) AS tweets,
    count(posted_at) AS dated,
    min(posted_at) AS first,
    max(posted_at) AS last,
    (SELECT coalesce(sum(mentions), 0)::BIGINT FROM name_counts) AS mentions,
    (SELECT coalesce(sum(mentions), 0)::BIGINT FROM name_counts WHERE title NOT NULL) AS linked
FROM tagged_tweets;
