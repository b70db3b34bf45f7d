-- What is an entity called, and how surely does each name mean it?
SELECT phrase, aliases.links, aliases.links / nullif(sum(senses.links), 0) AS share,
    count(*) - 1 AS other_senses
FROM aliases_of('Apple Inc.') AS aliases JOIN senses USING (phrase)
GROUP BY phrase, aliases.links
ORDER BY aliases.links DESC, phrase
LIMIT 25;
