-- Flat views of tagged_tweets, in which each row keeps its tweet's columns.
CREATE TEMP VIEW mentions AS
    SELECT unnest(mentions, recursive := true), * EXCLUDE (mentions, organizations)
    FROM tagged_tweets;

CREATE TEMP VIEW org_labels AS
    SELECT unnest(organizations, recursive := true), * EXCLUDE (mentions, organizations)
    FROM tagged_tweets;
