-- Learns each type's infobox keywords from the articles whose words leave no doubt, then lets
-- the keywords vote on every article that has an infobox.

INSERT INTO keyword_weights
WITH clear_cases AS (
    SELECT unnest(keywords) AS keyword, type
    FROM articles JOIN tally USING (entity_id)
    WHERE infobox IS NOT NULL AND margin >= 2.4
)
SELECT keyword, nullif(type, 'NONE'), articles, articles / (sum(articles) OVER (PARTITION BY keyword) + 1)
FROM (SELECT keyword, type, count(*) AS articles FROM clear_cases GROUP BY ALL)
ORDER BY keyword, type;

-- A template is sure if nearly all its articles are of one type.
CREATE TEMP TABLE templates AS
SELECT infobox, coalesce(max(weight), 0) >= 0.97 AS is_sure, coalesce(sum(articles), 0) AS clear_cases
FROM (SELECT DISTINCT infobox FROM articles WHERE infobox IS NOT NULL)
LEFT JOIN keyword_weights ON keyword = infobox
GROUP BY infobox;

INSERT INTO votes
SELECT entity_id, 'infobox', coalesce(type, 'NONE'), 4 * weight ^ 2
FROM articles JOIN keyword_weights ON keyword = infobox
WHERE weight >= 0.2;

-- The fewer clear cases a template has, the more its name counts: "Infobox lighthouse".
INSERT INTO votes
SELECT entity_id, 'infobox name', thing_type(type, is_name), 3 * share / (clear_cases + 1)
FROM heads
JOIN articles USING (entity_id)
JOIN templates USING (infobox)
JOIN title_parts USING (entity_id)
WHERE source = 'infobox' AND clear_cases < 30;

-- Where a template is rare or serves two types, its most telling fields decide: birth_date or
-- current_members.
INSERT INTO votes
WITH fields AS (
    SELECT entity_id, infobox, unnest(keywords) AS keyword
    FROM articles JOIN templates USING (infobox) WHERE NOT is_sure
),
odds AS (
    SELECT entity_id, type, max(weight / (1.001 - weight)) AS odds
    FROM fields JOIN keyword_weights USING (keyword)
    WHERE weight >= 0.8 AND keyword <> infobox
    GROUP BY ALL
)
SELECT entity_id, 'fields', coalesce(type, 'NONE'), 4 * odds / (sum(odds) OVER (PARTITION BY entity_id) + 2)
FROM odds;
