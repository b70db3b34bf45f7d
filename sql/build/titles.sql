-- Numbers the entities and follows the redirects.

-- In a whole dump, a link to an absent page is a red link. In a partial one it is an entity.
CREATE TEMP TABLE numbered AS
    WITH linked AS (
        SELECT target AS title FROM page_links WHERE $is_partial
        UNION
        SELECT target FROM pages WHERE $is_partial AND target IS NOT NULL
    )
    SELECT (row_number() OVER (ORDER BY title) - 1)::INTEGER AS entity_id, title, page_id, page_key
    FROM (
        SELECT title, page_id, page_key FROM pages WHERE kind = 'article'
        UNION ALL
        SELECT title, NULL, NULL FROM linked ANTI JOIN pages USING (title)
        WHERE NOT suffix(title, ' (disambiguation)')
    );

INSERT INTO disambiguations
    SELECT title, page_id FROM pages WHERE kind = 'disambiguation' ORDER BY title;

CREATE TEMP TABLE first_hops AS
    SELECT redirect.title, redirect.page_id, redirect.target, ends.entity_id,
        ends.title IS NOT NULL AS has_arrived
    FROM pages AS redirect
    LEFT JOIN (
        SELECT title, entity_id FROM numbered UNION ALL SELECT title, NULL FROM disambiguations
    ) AS ends ON ends.title = redirect.target
    WHERE kind = 'redirect';

-- Chains are walked backwards from their ends, so a loop is never entered.
INSERT INTO redirects
    WITH RECURSIVE on_the_way AS MATERIALIZED (FROM first_hops WHERE NOT has_arrived),
    arrived AS (
        SELECT earlier.title, last.target, last.entity_id
        FROM on_the_way AS earlier JOIN first_hops AS last ON last.title = earlier.target
        WHERE last.has_arrived
        UNION ALL
        SELECT earlier.title, arrived.target, arrived.entity_id
        FROM on_the_way AS earlier JOIN arrived ON arrived.title = earlier.target
    )
    SELECT title, page_id, target, entity_id FROM first_hops WHERE has_arrived
    UNION ALL
    SELECT title, page_id, arrived.target, arrived.entity_id
    FROM on_the_way LEFT JOIN arrived USING (title)
    ORDER BY title;

DROP TABLE first_hops;

-- Every title that leads to an entity. A redirect's name_id is negative.
CREATE TEMP VIEW names AS
    SELECT entity_id AS name_id, title, entity_id FROM numbered
    UNION ALL
    SELECT (-1 - rowid)::INTEGER, title, entity_id FROM redirects WHERE entity_id IS NOT NULL;

INSERT INTO articles BY NAME
    SELECT entity_id, article_parts.* EXCLUDE (page_key)
    FROM article_parts JOIN numbered USING (page_key);
