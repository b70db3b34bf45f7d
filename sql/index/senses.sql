-- The senses, with their flags as the bits of kb/index/phrases.py.
SELECT phrase, entity_id, links, capitalized_links,
    (is_title::INTEGER + 2 * is_redirect::INTEGER + 4 * in_disambiguation::INTEGER)::UTINYINT AS flags
FROM senses
-- Anchors such as "Obama's" and "the Senate" would pull their neighbours into the name.
WHERE (is_title OR NOT ends_with(phrase, '''s')) AND (is_title OR is_redirect OR NOT starts_with(phrase, 'the '));
