-- The evidence of whether a dump is a whole wiki. One page in $sample_every gives its links.
WITH wanted AS (
    SELECT target, false AS is_redirect
    FROM link_parts
    WHERE page_key IN (SELECT page_key FROM pages WHERE hash(page_id) % $sample_every = 0)
    UNION ALL
    SELECT target, true FROM pages WHERE target IS NOT NULL AND hash(page_id) % $sample_every = 0
)
SELECT
    count(*) FILTER (NOT is_redirect) AS links,
    count(title) FILTER (NOT is_redirect) AS live_links,
    count(*) FILTER (is_redirect) AS redirects,
    count(title) FILTER (is_redirect) AS live_redirects,
    EXISTS (FROM pages WHERE title = $main_page) AS has_main_page
FROM wanted LEFT JOIN (SELECT title FROM pages) ON title = target;
