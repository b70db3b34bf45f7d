-- Questions about an entity, asked by title. Stored definitions keep to what DuckDB 1.4 knows.

CREATE OR REPLACE MACRO entity_id_of(page) AS (
    SELECT arg_min(entity_id, (preference, entity_id)) FROM (
        SELECT entity_id, 0 AS preference FROM entities WHERE title = page
        UNION ALL
        SELECT entity_id, 0 FROM redirects WHERE title = page
        UNION ALL
        SELECT entity_id, 1 / (1 + links) FROM senses
        WHERE phrase = lower(page) AND (is_title OR is_redirect)
    )
);
COMMENT ON MACRO entity_id_of IS 'The entity_id of a title, with a redirect followed. Failing that, of the most linked title so named in any letter case; null if there is none.';

CREATE OR REPLACE MACRO aliases_of(page) AS TABLE
    SELECT phrase, links, is_title, is_redirect, in_disambiguation
    FROM senses
    WHERE entity_id = entity_id_of(page)
    ORDER BY links DESC, phrase;
COMMENT ON MACRO TABLE aliases_of IS 'The phrases that can mean a title, most linked first.';

CREATE OR REPLACE MACRO neighbours_of(page) AS TABLE
    SELECT title, type, bool_or(outgoing) AS linked_to, bool_or(NOT outgoing) AS links_back, inlinks
    FROM (
        SELECT target_id AS entity_id, true AS outgoing FROM links WHERE source_id = entity_id_of(page)
        UNION ALL
        SELECT source_id, false FROM links WHERE target_id = entity_id_of(page)
    ) JOIN entities USING (entity_id)
    GROUP BY title, type, inlinks
    ORDER BY count(*) DESC, inlinks DESC, title;
COMMENT ON MACRO TABLE neighbours_of IS 'The entities that a title links to or is linked from, mutual links first.';

CREATE OR REPLACE MACRO relatedness(page, other_page) AS (
    WITH pair AS MATERIALIZED (
        SELECT entity_id_of(page) AS one_id, entity_id_of(other_page) AS other_id
    ), sources AS (
        SELECT bool_or(target_id = one_id) AS to_one, bool_or(target_id = other_id) AS to_other
        FROM links JOIN (SELECT *, unnest([one_id, other_id]) AS target_id FROM pair) USING (target_id)
        GROUP BY source_id
    )
    SELECT CASE
        WHEN one_id IS NULL OR other_id IS NULL THEN NULL
        WHEN shared = 0 THEN 0
        ELSE greatest(0, 1 - ln(greatest(one, other) / shared) / ln(everything / least(one, other)))
    END
    FROM pair, (
        SELECT count(*) FILTER (to_one) AS one, count(*) FILTER (to_other) AS other,
            count(*) FILTER (to_one AND to_other) AS shared
        FROM sources
    ), (SELECT count(*) AS everything FROM entities)
);
COMMENT ON MACRO relatedness IS 'How far the same articles link to two titles, from 0 to 1 (Milne and Witten); null for an unknown title. Exact, where the tagger estimates from a sample of links.';

CREATE OR REPLACE MACRO type_keywords_of(page) AS TABLE
    SELECT keyword, type, weight, articles AS seen_in
    FROM (SELECT unnest(keywords) AS keyword FROM articles WHERE entity_id = entity_id_of(page))
    JOIN keyword_weights USING (keyword)
    ORDER BY weight DESC, keyword, type;
COMMENT ON MACRO TABLE type_keywords_of IS 'The infobox keywords of a title and the types that they speak for, strongest first.';

CREATE OR REPLACE VIEW title_links AS
    SELECT sources.title AS source, targets.title AS target
    FROM links
    JOIN entities AS sources ON sources.entity_id = source_id
    JOIN entities AS targets ON targets.entity_id = target_id;
COMMENT ON VIEW title_links IS 'The link graph, in titles.';
COMMENT ON COLUMN title_links.source IS 'The article that has the link.';
COMMENT ON COLUMN title_links.target IS 'Where it leads, with redirects followed.';

CREATE OR REPLACE VIEW title_synsets AS
    SELECT title, name AS synset
    FROM entity_synsets JOIN entities USING (entity_id) JOIN synsets USING (synset_id);
COMMENT ON VIEW title_synsets IS 'The WordNet classes of each entity, by name.';
COMMENT ON COLUMN title_synsets.title IS 'The entity.';
COMMENT ON COLUMN title_synsets.synset IS 'A class, such as company.n.01.';
