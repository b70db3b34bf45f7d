-- The link probability of each row of pooled_phrases, in its order.
SELECT link_probability(links, $all_links, per_million, capitalized_share)::FLOAT AS link_probability
FROM pooled_phrases;
