-- The steps of this folder use only joins, sorts and aggregates of fixed size, all of which DuckDB
-- can spill to disk.

-- A page can be in several inputs. The newest copy is kept, and the others' links are not counted.
CREATE TEMP TABLE older_copies AS
    SELECT page_key
    FROM page_parts
    WHERE title IN (SELECT title FROM page_parts GROUP BY title HAVING count(*) > 1)
    QUALIFY row_number() OVER (
        PARTITION BY title ORDER BY timestamp DESC, revision_id DESC, page_id DESC, page_key
    ) > 1;

CREATE TEMP VIEW pages AS FROM page_parts ANTI JOIN older_copies USING (page_key);
CREATE TEMP VIEW page_links AS FROM link_parts ANTI JOIN older_copies USING (page_key);

SELECT kind, count(*) FROM pages GROUP BY kind ORDER BY kind;
