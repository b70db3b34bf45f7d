-- Which words do tweets write as names, though no title or link is spelled so? (after `count`)
SELECT phrase, count, capitalized
FROM tweet_ngrams ANTI JOIN senses USING (phrase)
WHERE capitalized > 3 * uncapitalized AND length(phrase) > 2
ORDER BY capitalized DESC, phrase
LIMIT 25;
