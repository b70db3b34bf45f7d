-- Gathers what each phrase can mean: from anchors, titles, redirects and disambiguation pages.

CREATE TEMP MACRO without_qualifier(title) AS
    if(suffix(title, ')'), regexp_replace(title, '(.) \([^()]*\)$', '\1'), title);

-- A meaning heads a list item, or has the page's name in its title. Other links only explain one.
INSERT INTO disambiguation_entries
    WITH listed AS (
        SELECT pages.title, link_parts.target
        FROM link_parts JOIN pages USING (page_key)
        WHERE heads_entry IS NOT NULL AND kind = 'disambiguation' AND (
            heads_entry OR contains(lower(link_parts.target), lower(without_qualifier(pages.title)))
        )
    )
    SELECT DISTINCT listed.title, entities.title AS entry, entity_id
    FROM listed JOIN names ON names.title = target JOIN entities USING (entity_id)
    ORDER BY listed.title, entry;

CREATE TEMP TABLE evidence (
    phrase VARCHAR,
    entity_id INTEGER,
    links INTEGER DEFAULT 0,
    capitalized_links INTEGER DEFAULT 0,
    is_title BOOLEAN DEFAULT false,
    is_redirect BOOLEAN DEFAULT false,
    in_disambiguation BOOLEAN DEFAULT false
);

INSERT INTO evidence (phrase, entity_id, links, capitalized_links)
    SELECT normalize_phrase(anchor), target_id, count(*), count(*) FILTER (is_capitalized)
    FROM resolved
    WHERE anchor <> ''
    GROUP BY anchor, target_id;

INSERT INTO evidence (phrase, entity_id, links, capitalized_links, is_title, is_redirect)
    WITH unlabelled AS (
        SELECT name_id, count(*) AS links, sum(is_capitalized::INTEGER) AS capitalized_links
        FROM resolved
        WHERE anchor IS NULL
        GROUP BY name_id
    )
    SELECT normalize_phrase(title), entity_id, coalesce(links, 0), coalesce(capitalized_links, 0),
        name_id >= 0, name_id < 0
    FROM names LEFT JOIN unlabelled USING (name_id);

DROP TABLE resolved;

INSERT INTO evidence (phrase, entity_id, is_title, is_redirect)
    SELECT normalize_phrase(without_qualifier(title)), entity_id, name_id >= 0, name_id < 0
    FROM names
    WHERE suffix(title, ')');

-- A redirect to a disambiguation page is another name for all that the page lists.
INSERT INTO evidence (phrase, entity_id, in_disambiguation)
    WITH page_names AS (
        SELECT title AS name, title FROM disambiguations
        UNION ALL
        SELECT title, target FROM redirects WHERE entity_id IS NULL AND target IS NOT NULL
    )
    SELECT normalize_phrase(without_qualifier(name)), entity_id, true
    FROM page_names JOIN disambiguation_entries USING (title);

INSERT INTO senses
    SELECT phrase, entity_id, sum(links), sum(capitalized_links),
        bool_or(is_title), bool_or(is_redirect), bool_or(in_disambiguation)
    FROM evidence
    WHERE phrase <> ''
    GROUP BY phrase, entity_id
    ORDER BY phrase, entity_id;

DROP TABLE evidence;
DROP VIEW names;
DROP TABLE numbered;
DROP VIEW pages;
DROP VIEW page_links;
DROP TABLE older_copies;
DROP MACRO without_qualifier;
