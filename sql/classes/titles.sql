-- Takes titles apart: "Battle of Lund (film)" has the name "Battle of Lund" and a qualifier.

CREATE TEMP TABLE title_parts AS
WITH spellings AS (
    -- Links that spell the title out show whether editors write it as a name.
    SELECT entity_id, sum(links)::INTEGER AS links,
        sum(links - capitalized_links)::INTEGER AS lower_case_links
    FROM senses
    WHERE is_title AND capitalized_links < links AND phrase >= 'a'
    GROUP BY entity_id
)
SELECT entity_id, kind = 'article' AS is_article,
    CASE WHEN title LIKE '%)' THEN split_part(title, ' (', 1) ELSE title END AS name,
    CASE WHEN title LIKE '% (%)' THEN split_part(title, ' (', -1)[:-2] END AS qualifier,
    CASE WHEN 2 * lower_case_links > links THEN lower_case_links ELSE 0 END AS lower_case_links
FROM entities LEFT JOIN spellings USING (entity_id);
