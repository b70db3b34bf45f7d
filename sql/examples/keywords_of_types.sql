-- Which infobox keywords speak most for each type?
SELECT coalesce(type, 'concept') AS type, keyword, weight, articles
FROM keyword_weights
QUALIFY row_number() OVER (PARTITION BY type ORDER BY weight DESC, keyword) <= 5
ORDER BY type, weight DESC, keyword;
