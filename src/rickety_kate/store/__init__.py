"""Everything that is kept: the SQL schema, its migrations, the tables' logs and change notices."""
