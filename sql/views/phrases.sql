-- Questions about a phrase.

CREATE OR REPLACE VIEW phrase_senses AS
    SELECT phrase, title, type, links,
        links / nullif(sum(links) OVER (PARTITION BY phrase), 0) AS share,
        concat_ws(', ',
            CASE WHEN is_title THEN 'title' END,
            CASE WHEN is_redirect THEN 'redirect' END,
            CASE WHEN in_disambiguation THEN 'disambiguation' END,
            CASE WHEN links > 0 THEN 'anchor' END
        ) AS known_from
    FROM senses JOIN entities USING (entity_id);
COMMENT ON VIEW phrase_senses IS 'What each phrase can mean, in titles.';
COMMENT ON COLUMN phrase_senses.phrase IS 'As normalize_phrase gives it.';
COMMENT ON COLUMN phrase_senses.title IS 'One of its meanings.';
COMMENT ON COLUMN phrase_senses.type IS 'PER, ORG, LOC or MISC; null for a concept or if unknown.';
COMMENT ON COLUMN phrase_senses.links IS 'How many links with this anchor lead there.';
COMMENT ON COLUMN phrase_senses.share IS 'Their share of all links with this anchor; null if there are none.';
COMMENT ON COLUMN phrase_senses.known_from IS 'Any of title, redirect, disambiguation and anchor.';

CREATE OR REPLACE MACRO senses_of(name) AS TABLE
    SELECT title, type, links, share, known_from
    FROM phrase_senses
    WHERE phrase = normalize_phrase(name)
    ORDER BY links DESC, title;
COMMENT ON MACRO TABLE senses_of IS 'What a name, in any letter case, can mean, most linked first.';
