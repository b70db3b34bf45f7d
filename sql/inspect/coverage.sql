-- How much of the wiki has each kind of evidence that tagging uses.
WITH pages AS (
    SELECT count(*) AS entities,
        count(*) FILTER (kind = 'article') AS articles,
        count(type) FILTER (kind = 'article') AS typed,
        count(*) FILTER (kind = 'article' AND inlinks > 0) AS linked
    FROM entities
), contents AS (
    SELECT count(infobox) AS infoboxes, count(homepage) AS homepages, count(twitter_handle) AS handles
    FROM articles
), classified AS (
    SELECT count(DISTINCT entity_id) AS with_synsets FROM entity_synsets
), followed AS (
    SELECT count(*) AS redirects, count(target) AS resolved FROM redirects
), measures AS (
    SELECT unnest([
        {what: 'entities whose article is in the dump', count: articles, out_of: entities},
        {what: 'entities with a WordNet synset', count: with_synsets, out_of: entities},
        {what: 'articles with a type', count: typed, out_of: articles},
        {what: 'articles with an infobox', count: infoboxes, out_of: articles},
        {what: 'articles that are linked to', count: linked, out_of: articles},
        {what: 'articles with a homepage', count: homepages, out_of: articles},
        {what: 'articles with a Twitter handle', count: handles, out_of: articles},
        {what: 'redirects that lead somewhere', count: resolved, out_of: redirects}
    ], recursive := true)
    FROM pages, contents, classified, followed
)
SELECT *, count / nullif(out_of, 0) AS share FROM measures;
