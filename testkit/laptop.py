"""`python testkit/laptop.py COMMAND` is `manage.py` on a laptop whose network a test decides.

The laptop's addresses are those in the file `network` of its data folder, such as 127.0.0.2. A
client that connects to one of them comes from 127.0.0.1, and so counts as another device. A socket
for all addresses is tied to the loopback device, so nothing outside this machine can reach it.
"""

import os
import socket
import sys
from pathlib import Path

NETWORK_FILE = "network"


class LoopbackSocket(socket.socket):
    def bind(self, address):
        self.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        super().bind(address)


def _own_addresses(family):
    return Path(os.environ["GAMEHALL_DATA_DIR"], NETWORK_FILE).read_text().split()


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1] / "platform")
    from gamehall.cli import main
    from gamehall.web import addresses

    socket.socket, addresses.own_addresses = LoopbackSocket, _own_addresses
    main()
