"""What only PostgreSQL needs. Importing these modules takes the `postgres` extra."""
