-- The commonest senses of each common noun and verb. Tweets have no part-of-speech tags, so a word
-- counts as one unless WordNet's tagged corpus mostly has it as an adjective or adverb.
SELECT word, list(synset_id ORDER BY tagged DESC, sense, synset_id)
        FILTER (synset_id IS NOT NULL)[:$most_senses] AS synsets
FROM wordnet_words
WHERE NOT capitalized AND regexp_full_match(word, '[a-z]{3,}') AND word NOT IN (SELECT unnest($stop_words))
GROUP BY word
HAVING count(synset_id) > 0 AND 2 * sum(tagged * (synset_id IS NOT NULL)::INTEGER) >= sum(tagged)
ORDER BY word;
