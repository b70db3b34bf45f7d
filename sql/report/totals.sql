-- The figures at the top of the page, and the span of the trends.
CREATE TEMP TABLE minutes AS
    SELECT date_trunc('minute', posted_at) AS minute, count(*) AS tweets FROM tagged_tweets GROUP BY ALL;

WITH dated AS (
    SELECT *, sum(tweets) OVER (ORDER BY minute) / sum(tweets) OVER () AS share_so_far
    FROM minutes
    WHERE year(minute) BETWEEN 1900 AND 2200
), bulk AS (
    SELECT min(minute) FILTER (share_so_far > 0.01) AS opens,
        min(minute) FILTER (share_so_far >= 0.99) AS closes,
        greatest(closes - opens, INTERVAL 1 DAY) AS margin
    FROM dated
)
SELECT
    (SELECT coalesce(sum(tweets), 0)::BIGINT FROM minutes) AS tweets,
    coalesce(sum(tweets), 0)::BIGINT AS dated,
    min(minute) AS first,
    max(minute) AS last,
    (SELECT coalesce(sum(mentions), 0)::BIGINT FROM name_counts) AS mentions,
    (SELECT coalesce(sum(mentions), 0)::BIGINT FROM name_counts WHERE title NOT NULL) AS linked
FROM dated, bulk
-- One stray date of 1970 would squeeze all the rest into a single bar.
WHERE minute BETWEEN opens - margin AND closes + margin;
