-- One shard of the generated wiki as the XML of a dump. Its titles need no escaping.
WITH prose AS (
    SELECT page_key, string_agg(
        if(heads_entry, E'\n* ', ' Then came ') || '[[' || target || coalesce('|' || anchor, '')
            || ']], as the sources tell it.', ''
    ) AS links
    FROM links
    GROUP BY page_key
), texts AS (
    SELECT page_key, concat(
        '{{Short description|', short_description, E'}}\n',
        '{{' || infobox || E'\n| ' || array_to_string(keywords[2:], E' = some\n| ') || E' = more\n}}\n',
        first_sentence, links, E'\n',
        array_to_string(list_transform(categories, lambda name: '[[Category:' || name || ']]'), E'\n')
    ) AS text
    FROM articles LEFT JOIN prose USING (page_key)
)
SELECT string_agg(concat(
    E'  <page>\n    <title>', title, E'</title>\n    <ns>0</ns>\n    <id>', page_id, E'</id>\n',
    '    <redirect title="' || target || E'" />\n',
    E'    <revision>\n      <id>', revision_id, E'</id>\n',
    E'      <timestamp>2026-01-01T00:00:00Z</timestamp>\n      <contributor deleted="deleted" />\n',
    E'      <model>wikitext</model>\n      <format>text/x-wiki</format>\n',
    '      <text xml:space="preserve">', coalesce(text, '#REDIRECT [[' || target || ']]'),
    if(kind = 'disambiguation', E'\n{{disambiguation}}', ''),
    E'</text>\n    </revision>\n  </page>\n'
), '' ORDER BY page_key)
FROM pages LEFT JOIN texts USING (page_key);
