"""The SQLite file, and all the SQL."""
