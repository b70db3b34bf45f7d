-- Takes titles apart, and weighs the signs that one is a common noun and no name.
-- "Battle of Lund (film)" has the name "Battle of Lund", the head "Battle" and a qualifier.

CREATE TEMP MACRO first_word(text) AS if(contains(text, ' '), left(text, instr(text, ' ') - 1), text);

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
        left(first_sentence, 60) AS opening, hash(categories[1]) AS first_category,
        coalesce(capitalized, 0) AS capitalized, coalesce(lower_case, 0) AS lower_case,
        if(title LIKE '%)', split_part(title, ' (', 1), title) AS name,
        if(name <> title, split_part(title, ' (', -1)[:-2], NULL) AS qualifier
    FROM entities LEFT JOIN spellings USING (entity_id) LEFT JOIN articles USING (entity_id)
)
SELECT entity_id, is_article, has_infobox, name, qualifier, first_category,
    split_part(CASE
        WHEN contains(name, ', ') OR contains(name, ' of ') OR contains(name, ' in ')
        THEN regexp_replace(name, '(,| of| in) .*', '') ELSE name
    END, ' ', -1) AS head,
    (
        -- The cap lets a well-described article outweigh its spelling: adidas, k.d. lang.
        if(3 * lower_case > capitalized, least(3 * lower_case, 8), 0)
        + CASE WHEN opening IS NULL THEN 0 ELSE
            -- "An actor is a person" has a person for its head, but names nobody.
            if(regexp_matches(opening, '^(An? |In [a-z][a-z ]*, (an? |the )?)[a-z]')
                AND NOT regexp_matches(name, '^(An?|In) '), 4, 0)
            -- "The ruffed grouse is" for Ruffed Grouse, "The cinema of Iran" for Cinema of Iran.
            + if(name <> lower(name) AND contains(opening, ' ' || lower(name) || ' ')
                OR NOT has_infobox AND name >= 'A'
                    AND starts_with(opening, 'The ' || lower(first_word(name)) || ' '), 3, 0)
        END
        + CASE WHEN NOT is_article OR has_infobox THEN 0
            WHEN regexp_matches(name, '^\p{L}[^A-Z]* \p{Ll}+$') THEN 1.5 ELSE 0
        END
    )::FLOAT AS common_noun_signs,
    CASE WHEN common_noun_signs > 0 THEN false
        WHEN regexp_matches(name, '[ a-z-][A-Z]|[a-z] \d') THEN true
        -- Acronyms are capitalized whatever they stand for.
        ELSE capitalized >= 2 + 20 * lower_case AND name <> upper(name)
    END AS is_name
FROM split;

CREATE TEMP MACRO thing_type(type, is_name) AS if(type = 'THING', if(is_name, 'MISC', 'NONE'), type);
