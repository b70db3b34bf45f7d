-- The type and subclass facts of YAGO 3's TSV or Turtle files, read as whole lines:
--   <id_1>  <Paris>          rdf:type         <wikicat_Capitals>
--   <id_2>  <wikicat_Capitals>  rdfs:subClassOf  <wordnet_capital_108518505>

CREATE OR REPLACE TEMP TABLE yago_facts AS
WITH split AS (
    SELECT regexp_split_to_array(line, '>\s+(rdf:type|rdfs:subClassOf)\s+<') AS sides,
        contains(line, 'rdfs:subClassOf') AS is_subclass
    FROM read_csv($paths, columns = {line: VARCHAR}, delim = E'\x01', quote = '', escape = '',
        header = false, auto_detect = false, strict_mode = false)
    LIMIT $most
)
SELECT replace(split_part(sides[1], '<', -1), '\u0022', '"') AS subject, is_subclass,
    replace(split_part(sides[2], '>', 1), '\u0022', '"') AS object
FROM split
WHERE len(sides) = 2;

SELECT count(*) FROM yago_facts;
