-- Which names are the most ambiguous?
-- Ranked by the links that do not go to the commonest sense: those that only context gets right.
SELECT phrase, count(*) AS senses, sum(links) AS links, sum(links) - max(links) AS to_other_senses,
    max_by(title, links, 3) AS commonest
FROM phrase_senses
WHERE links > 0
GROUP BY phrase
HAVING count(*) > 1 AND count(type) > 0
ORDER BY to_other_senses DESC, phrase
LIMIT 25;
