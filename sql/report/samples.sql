-- Different tweets with names in them, the same ones on every run.
SELECT DISTINCT ON (tweet_text) tweet_text, mentions
FROM (
    SELECT tweet_text, mentions FROM tagged_tweets WHERE len(mentions) > 0
    ORDER BY hash(tweet_text) LIMIT 1000  -- enough to get past retweets
)
ORDER BY hash(tweet_text)
LIMIT $limit;
