-- How a phrase is used in the wiki and in tweets. No row if neither has it.
SELECT links, coalesce(count, 0) AS in_tweets, per_million, capitalized_share, link_probability
FROM (FROM link_probabilities WHERE phrase = $phrase)
FULL JOIN (FROM tweet_ngrams WHERE phrase = $phrase) USING (phrase);
