-- What is an entity called, and how surely does each name mean it?
SELECT phrase, phrase_senses.links, share, known_from
FROM aliases_of('Apple Inc.') JOIN phrase_senses USING (phrase)
WHERE title = 'Apple Inc.'
ORDER BY phrase_senses.links DESC, phrase
LIMIT 25;
