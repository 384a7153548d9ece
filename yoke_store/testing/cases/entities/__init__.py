"""What `scan`, `write` and `tenants` alone must give: the eight entity stores."""
