-- What a build takes from the dump. sql/classes, sql/counts and sql/views add the rest.
-- There are no keys or indexes, since DuckDB must hold those in memory. Rows are stored in the
-- order in which they are looked up, and DuckDB skips the blocks that cannot match.

CREATE MACRO normalize_phrase(text) AS CASE
    -- Most phrases are plain ASCII words, which need a fraction of the work.
    WHEN regexp_full_match(text, '[!-~]+( [!-~]+)*') THEN lower(text)
    ELSE trim(regexp_replace(
        translate(lower(nfc_normalize(text)), '‘’ʼ“”„', '''''''"""'), '[\s\p{Z}]+', ' ', 'g'
    ))
END;
COMMENT ON MACRO normalize_phrase IS 'Text as a phrase: NFC, lower case, straight quotes, single spaces.';

CREATE TABLE entities (
    entity_id INTEGER NOT NULL,
    title VARCHAR NOT NULL,
    page_id BIGINT,
    kind VARCHAR NOT NULL,
    type VARCHAR,
    inlinks INTEGER NOT NULL
);
COMMENT ON TABLE entities IS 'Everything that a name can be linked to, in order of title.';
COMMENT ON COLUMN entities.entity_id IS 'Counts from 0. It differs between builds: compare those by title.';
COMMENT ON COLUMN entities.title IS 'The article''s title.';
COMMENT ON COLUMN entities.page_id IS 'Wikipedia''s id of the page; null if it is missing.';
COMMENT ON COLUMN entities.kind IS 'article, or missing for a link target that a partial dump lacks.';
COMMENT ON COLUMN entities.type IS 'PER, ORG, LOC or MISC; null for a concept or if unknown.';
COMMENT ON COLUMN entities.inlinks IS 'How many other articles link here.';

CREATE TABLE articles (
    entity_id INTEGER NOT NULL,
    infobox VARCHAR,
    keywords VARCHAR[] NOT NULL,
    categories VARCHAR[] NOT NULL,
    first_sentence VARCHAR,
    short_description VARCHAR,
    homepage VARCHAR,
    twitter_handle VARCHAR
);
COMMENT ON TABLE articles IS 'What each article says about its subject.';
COMMENT ON COLUMN articles.entity_id IS 'The article.';
COMMENT ON COLUMN articles.infobox IS 'The name of its first infobox, in lower case, such as infobox person.';
COMMENT ON COLUMN articles.keywords IS 'The names of its infoboxes and their filled fields, in lower case.';
COMMENT ON COLUMN articles.categories IS 'Its categories, without the namespace.';
COMMENT ON COLUMN articles.first_sentence IS 'Its first sentence, as plain text.';
COMMENT ON COLUMN articles.short_description IS 'The text of its Short description template.';
COMMENT ON COLUMN articles.homepage IS 'The address in its infobox or its Official website template.';
COMMENT ON COLUMN articles.twitter_handle IS 'The handle in its Twitter template, without the @.';

CREATE TABLE redirects (
    title VARCHAR NOT NULL,
    page_id BIGINT NOT NULL,
    target VARCHAR,
    entity_id INTEGER
);
COMMENT ON TABLE redirects IS 'Redirects, followed to their ends, in order of title.';
COMMENT ON COLUMN redirects.title IS 'The redirect''s own title.';
COMMENT ON COLUMN redirects.page_id IS 'Wikipedia''s id of the redirect.';
COMMENT ON COLUMN redirects.target IS 'The final title; null if it loops, dangles or leaves the articles.';
COMMENT ON COLUMN redirects.entity_id IS 'The target''s entity; null for a disambiguation page.';

CREATE TABLE disambiguations (title VARCHAR NOT NULL, page_id BIGINT NOT NULL);
COMMENT ON TABLE disambiguations IS 'Disambiguation pages, set indexes and lists of people by name.';
COMMENT ON COLUMN disambiguations.title IS 'The page''s title.';
COMMENT ON COLUMN disambiguations.page_id IS 'Wikipedia''s id of the page.';

CREATE TABLE disambiguation_entries (
    title VARCHAR NOT NULL,
    entry VARCHAR NOT NULL,
    entity_id INTEGER NOT NULL
);
COMMENT ON TABLE disambiguation_entries IS 'The meanings that each disambiguation page lists.';
COMMENT ON COLUMN disambiguation_entries.title IS 'The disambiguation page.';
COMMENT ON COLUMN disambiguation_entries.entry IS 'The title of one meaning, with redirects followed.';
COMMENT ON COLUMN disambiguation_entries.entity_id IS 'That meaning''s entity.';

CREATE TABLE senses (
    phrase VARCHAR NOT NULL,
    entity_id INTEGER NOT NULL,
    links INTEGER NOT NULL,
    capitalized_links INTEGER NOT NULL,
    is_title BOOLEAN NOT NULL,
    is_redirect BOOLEAN NOT NULL,
    in_disambiguation BOOLEAN NOT NULL
);
COMMENT ON TABLE senses IS 'One row for each phrase and each entity that it can mean, in order of phrase.';
COMMENT ON COLUMN senses.phrase IS 'As normalize_phrase gives it.';
COMMENT ON COLUMN senses.entity_id IS 'What it can mean.';
COMMENT ON COLUMN senses.links IS 'How many links with this anchor lead there, directly or by redirect.';
COMMENT ON COLUMN senses.capitalized_links IS 'Those of the links whose anchor has an upper-case letter.';
COMMENT ON COLUMN senses.is_title IS 'The phrase is the entity''s title, with or without its (qualifier).';
COMMENT ON COLUMN senses.is_redirect IS 'The phrase is the title of a redirect to it, likewise.';
COMMENT ON COLUMN senses.in_disambiguation IS 'The phrase''s disambiguation page lists it.';

CREATE TABLE links (source_id INTEGER NOT NULL, target_id INTEGER NOT NULL);
COMMENT ON TABLE links IS 'The link graph: each pair of different entities once, in order of source.';
COMMENT ON COLUMN links.source_id IS 'The article that has the link.';
COMMENT ON COLUMN links.target_id IS 'The entity that it leads to, with redirects followed.';

CREATE TABLE provenance (key VARCHAR NOT NULL, value VARCHAR);
COMMENT ON TABLE provenance IS 'Where this file came from: inputs, checksums, settings and page counts.';
COMMENT ON COLUMN provenance.key IS 'The name of a fact.';
COMMENT ON COLUMN provenance.value IS 'Its value; lists are JSON.';

CREATE VIEW titles AS
    SELECT title, page_id, kind, NULL::VARCHAR AS target, type FROM entities
    UNION ALL
    SELECT redirects.title, redirects.page_id, 'redirect', target, type
    FROM redirects LEFT JOIN entities USING (entity_id)
    UNION ALL
    SELECT title, page_id, 'disambiguation', NULL, NULL FROM disambiguations;
COMMENT ON VIEW titles IS 'Every title in the article namespace.';
COMMENT ON COLUMN titles.title IS 'As Wikipedia spells it.';
COMMENT ON COLUMN titles.page_id IS 'Wikipedia''s id of the page; null if it is missing.';
COMMENT ON COLUMN titles.kind IS 'article, redirect, disambiguation or missing.';
COMMENT ON COLUMN titles.target IS 'A redirect''s final title.';
COMMENT ON COLUMN titles.type IS 'PER, ORG, LOC or MISC, for a redirect its target''s; null for a concept or if unknown.';

CREATE VIEW anchors AS
    SELECT phrase, title, links AS count FROM senses JOIN entities USING (entity_id) WHERE links > 0;
COMMENT ON VIEW anchors IS 'The texts of links, and where they lead.';
COMMENT ON COLUMN anchors.phrase IS 'The link''s text, as normalize_phrase gives it.';
COMMENT ON COLUMN anchors.title IS 'Where it leads, with redirects followed.';
COMMENT ON COLUMN anchors.count IS 'How many such links there are.';

CREATE VIEW infobox_keywords AS
    SELECT title, unnest(keywords) AS keyword FROM articles JOIN entities USING (entity_id);
COMMENT ON VIEW infobox_keywords IS 'The keywords of each article''s infoboxes.';
COMMENT ON COLUMN infobox_keywords.title IS 'The article.';
COMMENT ON COLUMN infobox_keywords.keyword IS 'The name of an infobox or of a filled field, in lower case.';
