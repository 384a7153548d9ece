"""What the SQLite and Postgres backends share: tables, statements, migrations and a pool."""
