"""The storage port on SQL: the schema, its migrations, the tables' logs and change notices."""
