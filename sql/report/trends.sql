-- Mentions of each type's leading entities in each hour, day, week... with zeros for the quiet ones.
WITH leaders AS (
    FROM top_entities WHERE place <= $limit
), periods AS (
    SELECT unnest(generate_series(date_trunc($unit, $first), $last, ('1 ' || $unit)::INTERVAL)) AS period
), counts AS (
    SELECT type, title, date_trunc($unit, posted_at) AS period, count(*) AS mentions
    FROM mentions SEMI JOIN leaders USING (type, title)
    GROUP BY ALL
)
SELECT type, place,
    list(period ORDER BY period) AS periods,
    list(coalesce(counts.mentions, 0) ORDER BY period) AS mentions
FROM leaders CROSS JOIN periods LEFT JOIN counts USING (type, title, period)
GROUP BY type, place
ORDER BY type, place;
