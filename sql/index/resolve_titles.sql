-- The entity behind each of $titles, written as in a link or a page's address.
WITH wanted AS (
    SELECT written, upper(spaced[1]) || spaced[2:] AS title
    FROM (SELECT written, trim(regexp_replace(nfc_normalize(written), '[_\s\p{Z}]+', ' ', 'g')) AS spaced
          FROM unnest($titles::VARCHAR[]) AS given(written))
), named AS (
    SELECT written, entity_id FROM wanted JOIN entities USING (title)
    UNION ALL
    SELECT written, entity_id FROM wanted JOIN redirects USING (title)
)
SELECT written, entity_id, title, type FROM named JOIN entities USING (entity_id);
