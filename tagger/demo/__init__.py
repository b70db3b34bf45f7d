"""A miniature wiki and a week of tweets, to try twikify on."""
