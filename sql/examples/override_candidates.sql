-- Which frequent names got no article, and what might they mean? (--tagged)
WITH unlinked AS (
    SELECT normalize_phrase(text) AS phrase, mode(type) AS type, count(*) AS mentions,
        min(tweet_text) AS example
    FROM mentions
    WHERE title IS NULL
    GROUP BY phrase
    ORDER BY count(*) DESC, phrase
    LIMIT 25
)
SELECT phrase, unlinked.type, mentions, arg_max(title, links) AS commonest_sense, example
FROM unlinked LEFT JOIN phrase_senses USING (phrase)
GROUP BY ALL
ORDER BY mentions DESC, phrase;
