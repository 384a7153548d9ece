"""PgBouncer in transaction mode."""

import socket
import subprocess
import time
from contextlib import contextmanager

from tests.postgres import find_program, free_port

_SETTINGS = """
[databases]
* = host=127.0.0.1 port={server} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
max_client_conn = 500
; Successive transactions of one client land on different sessions, so session state cannot go unnoticed.
server_round_robin = 1
"""


@contextmanager
def pgbouncer(cluster):
    port = free_port()
    settings = cluster.folder / f"pgbouncer-{port}.ini"
    settings.write_text(_SETTINGS.format(server=cluster.port, port=port))
    with subprocess.Popen([find_program("pgbouncer"), "--quiet", settings], user=cluster.user) as process:
        try:
            _wait_for(port)
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
        finally:
            process.kill()


def _wait_for(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise RuntimeError("PgBouncer did not start")
