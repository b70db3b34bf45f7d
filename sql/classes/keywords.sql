-- Learns each type's infobox keywords from the articles whose words leave no doubt, then lets
-- the keywords vote on every article that has an infobox.

CREATE TEMP TABLE clear_cases AS SELECT entity_id, type FROM tally WHERE lead >= 2;

INSERT INTO keyword_weights
WITH counted AS (
    SELECT keyword, type, count(*) AS articles
    FROM (SELECT unnest(keywords) AS keyword, type FROM articles JOIN clear_cases USING (entity_id))
    GROUP BY ALL
)
SELECT keyword, nullif(type, 'NONE'), articles,
    articles / (sum(articles) OVER (PARTITION BY keyword) + 1)
FROM counted
ORDER BY keyword, type;

INSERT INTO votes
SELECT entity_id, 'infobox name', coalesce(type, 'NONE'), 5 * weight
FROM articles JOIN keyword_weights ON keyword = infobox;

-- Where one template serves two types, its fields decide: birth_date or current_members.
INSERT INTO votes
WITH telling AS (FROM keyword_weights WHERE weight >= 0.9),
fields AS (
    SELECT entity_id, infobox, unnest(keywords) AS keyword
    FROM articles ANTI JOIN telling ON keyword = infobox
)
SELECT entity_id, 'infobox fields', coalesce(type, 'NONE'), 4 * count(*) / (count(*) + 1)
FROM fields JOIN telling USING (keyword)
GROUP BY entity_id, type;
