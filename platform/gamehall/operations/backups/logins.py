"""Takes logins and one-time codes out of a backup, whose reader could use them in the hall."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from gamehall.identity.sessions import BAN_KEY, GUEST_KEY, SessionStore

# Plain SQL on the columns of the first release, since a backup may be in any release's schema.
_COLUMNS = "id, session_key, session_data, expire_date, player_id"
_CODES = "gamehall_onetimecode"


def remove_logins(database: Path) -> None:
    """A guest or a ban that waits in the session of a login stays, under that session's id.

    The session's key does not stay, because in the hall it still opens the account. The id is
    that key's hash, by which the browser finds its guest again.
    """
    store = SessionStore()
    with closing(sqlite3.connect(database)) as copy:
        with copy:
            # A restore would also bring back a code that has been used since.
            if copy.execute(f"SELECT 1 FROM sqlite_master WHERE name = '{_CODES}'").fetchone():
                copy.execute(f"DELETE FROM {_CODES}")
            logins = "FROM gamehall_loginsession WHERE user_id IS NOT NULL"
            removed = copy.execute(f"SELECT {_COLUMNS} {logins}").fetchall()
            copy.execute(f"DELETE {logins}")
            for public_id, _, signed, expires, player_id in removed:
                data = store.decode(signed)
                if kept := {key: data[key] for key in (GUEST_KEY, BAN_KEY) if key in data}:
                    copy.execute(
                        f"INSERT INTO gamehall_loginsession ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
                        [public_id, secrets.token_hex(16), store.encode(kept), expires, player_id],
                    )
        # Deleted rows can still be read in the file's unused space, until it is built anew.
        copy.execute("VACUUM")
