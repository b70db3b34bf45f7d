-- Which organization labels are the least sure, and so worth a seed? (--tagged)
SELECT DISTINCT org, related, score, basis, tweet_text
FROM org_labels
ORDER BY abs(score - 0.5), org, tweet_text
LIMIT 25;
