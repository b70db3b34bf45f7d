-- Takes titles apart, and weighs the signs that one is a common noun and no name.
-- "Battle of Lund (film)" has the name "Battle of Lund", the head "Battle" and a qualifier.

-- "The ruffed grouse is" for "Ruffed Grouse", "The cinema of Iran" for "Cinema of Iran".
CREATE TEMP MACRO writes_in_lower_case(opening, name, has_infobox) AS
    name <> lower(name) AND contains(opening, ' ' || lower(name) || ' ')
    OR NOT has_infobox AND name >= 'A' AND starts_with(opening, 'The ' || lower(split_part(name, ' ', 1)) || ' ');

CREATE TEMP TABLE title_parts AS
WITH spellings AS (
    -- Links that spell the title out show whether editors write it as a name.
    SELECT entity_id, sum(capitalized_links)::INTEGER AS capitalized,
        sum(links - capitalized_links)::INTEGER AS lower_case
    FROM senses
    WHERE is_title AND links > 0 AND phrase >= 'a'
    GROUP BY entity_id
),
split AS (
    SELECT entity_id, kind = 'article' AS is_article, infobox IS NOT NULL AS has_infobox,
        coalesce(first_sentence[:60], '') AS opening,
        coalesce(capitalized, 0) AS capitalized, coalesce(lower_case, 0) AS lower_case,
        if(title LIKE '%)', split_part(title, ' (', 1), title) AS name,
        if(title LIKE '% (%)', split_part(title, ' (', -1)[:-2], NULL) AS qualifier
    FROM entities LEFT JOIN spellings USING (entity_id) LEFT JOIN articles USING (entity_id)
)
SELECT entity_id, is_article, has_infobox, name, qualifier,
    split_part(split_part(split_part(split_part(name, ', ', 1), ' of ', 1), ' in ', 1), ' ', -1) AS head,
    -- The cap lets a well-described article outweigh its spelling: adidas, k.d. lang.
    (if(lower_case > capitalized, least(3 * lower_case, 8), 0)
        -- "An actor is a person" has a person for its head, but defines a word and names nobody.
        + if(regexp_matches(opening, '^(An? |In [a-z][a-z ]*, (an? |the )?)[a-z]')
            AND NOT regexp_matches(name, '^(An?|In) '), 4, 0)
        + if(opening <> '' AND writes_in_lower_case(opening, name, has_infobox), 3, 0)
        + if(is_article AND NOT has_infobox AND regexp_matches(name, '^\p{L}[^A-Z]* \p{Ll}+$'), 1.5, 0)
    )::FLOAT AS common_noun_signs,
    common_noun_signs = 0 AND (
        regexp_matches(name, '[ a-z-][A-Z]|[a-z] \d') OR capitalized >= 2 AND lower_case = 0 AND name <> upper(name)
    ) AS is_name
FROM split;

CREATE TEMP MACRO thing_type(type, is_name) AS if(type = 'THING', if(is_name, 'MISC', 'NONE'), type);
