-- Which names are pruned as everyday words, and why?
-- A link probability is low where links are few, and tweets use the phrase often and in lower case.
-- For one phrase, add: AND phrase = normalize_phrase('the artist')
SELECT phrase, link_probability, links, per_million, capitalized_share
FROM link_probabilities
WHERE phrase IN (SELECT phrase FROM phrase_senses WHERE type IS NOT NULL)
    AND per_million IS NOT NULL
ORDER BY link_probability, phrase
LIMIT 25;
