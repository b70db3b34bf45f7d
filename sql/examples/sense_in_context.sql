-- Which sense of a name goes best with another entity?
SELECT title, type, share, relatedness(title, 'Meryl Streep') AS relatedness
FROM senses_of('The Artist')
ORDER BY relatedness DESC, title;
