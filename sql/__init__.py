"""The schema, build steps, views and example queries, installed as `kb.sql`."""
