-- What share of each organization's tweets is really about it? (--tagged)
SELECT org, count(*) AS tweets, count(*) FILTER (related) AS related_tweets,
    related_tweets / tweets AS share, mode(basis) AS usual_basis
FROM org_labels
GROUP BY org
ORDER BY tweets DESC, org;
