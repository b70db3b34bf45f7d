-- Which entities were mentioned most on each day? (--tagged)
SELECT posted_at::DATE AS day, title, type, count(*) AS mentions
FROM mentions
WHERE title IS NOT NULL
GROUP BY day, title, type
QUALIFY row_number() OVER (PARTITION BY day ORDER BY count(*) DESC, title) <= 3
ORDER BY day, count(*) DESC, title;
