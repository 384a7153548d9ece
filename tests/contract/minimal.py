"""The least that a driver can be: three methods, and the entity tables."""

from collections import defaultdict

from yoke_store.records import ENTITY_TABLES, Driver


class MinimalDriver(Driver):
    tables = ENTITY_TABLES

    def __init__(self):
        self.rows = defaultdict(dict)

    async def scan(self, tenant, scan):
        rows, size = self.rows[tenant, scan.by.table], len(scan.prefix)
        if scan.by is scan.by.table.key and size == len(scan.by.columns):
            return [rows[scan.prefix]] if scan.prefix in rows else []
        found = [row for row in rows.values() if (entry := scan.by.entry(row)) and entry[:size] == scan.prefix]
        if scan.after is not None:
            past = scan.after.__gt__ if scan.reverse else scan.after.__lt__
            found = [row for row in found if past(scan.place_of(row))]
        return sorted(found, key=scan.place_of, reverse=scan.reverse)[: scan.limit]

    async def write(self, tenant, changes):
        for table, added, replaced, removed in changes:
            rows = self.rows[tenant, table]
            rows.update((row[: table.key_size], row) for row in (*added, *replaced))
            for key in removed:
                del rows[key]

    async def tenants(self):
        return list({tenant for (tenant, _), rows in self.rows.items() if rows})
