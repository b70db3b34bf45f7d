-- Which well-linked names are pruned as everyday words, and why?
-- A link probability is low where tweets use a phrase often and in lower case; NERTUW prunes below
-- 0.1. For one phrase, filter on: phrase = normalize_phrase('the artist')
SELECT phrase, link_probability, link_probabilities.links, per_million, capitalized_share,
    arg_max(title, phrase_senses.links) AS loses
FROM link_probabilities JOIN phrase_senses USING (phrase)
WHERE link_probability < 0.1 AND type IS NOT NULL AND length(phrase) > 1
GROUP BY ALL
ORDER BY max(phrase_senses.links) DESC, phrase
LIMIT 25;
