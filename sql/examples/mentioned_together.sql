-- Which entities are named in the same tweets? (--tagged)
WITH named AS (
    SELECT list_distinct([mention.title FOR mention IN mentions]) AS titles FROM tagged_tweets
)
SELECT one, other, count(*) AS tweets
FROM named, unnest(titles) AS firsts(one), unnest(titles) AS seconds(other)
WHERE len(titles) > 1 AND one < other
GROUP BY one, other
ORDER BY tweets DESC, one, other
LIMIT 25;
