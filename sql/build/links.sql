-- Joins each link to its entity, the one costly pass over titles, and makes the link graph.

-- The joins run as written, so that the links stream past hash tables of titles.
SET disabled_optimizers = 'join_order, build_side_probe_side';

-- A link on a disambiguation page has no source_id. Most links have no anchor but their target.
CREATE TEMP TABLE resolved AS
    SELECT source.entity_id AS source_id, names.entity_id AS target_id,
        name_id, anchor, is_capitalized
    FROM page_links
    JOIN names ON names.title = target
    LEFT JOIN (FROM numbered WHERE page_key IS NOT NULL) AS source USING (page_key);

RESET disabled_optimizers;

INSERT INTO links
    SELECT DISTINCT source_id, target_id
    FROM resolved
    WHERE source_id <> target_id
    ORDER BY source_id, target_id;

INSERT INTO entities
    SELECT entity_id, title, page_id, if(page_id IS NULL, 'missing', 'article'), NULL,
        coalesce(inlinks, 0)
    FROM numbered
    LEFT JOIN (SELECT target_id AS entity_id, count(*) AS inlinks FROM links GROUP BY ALL)
        USING (entity_id)
    ORDER BY entity_id;
