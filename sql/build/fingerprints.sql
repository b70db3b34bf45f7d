-- Digests of the tables that people are tempted to correct in place. A build records them, so that
-- the next one notices. They can be compared only while the probe stays the same, since another
-- version of DuckDB may hash in another way.
SELECT 'probe', hash('a title of some length', 1, 1::BIGINT, true, NULL)::VARCHAR
UNION ALL
SELECT 'entities', sum(hash(*COLUMNS(*)))::VARCHAR FROM entities
UNION ALL
SELECT 'redirects', sum(hash(*COLUMNS(*)))::VARCHAR FROM redirects
UNION ALL
SELECT 'senses', sum(hash(*COLUMNS(*)))::VARCHAR FROM senses;
