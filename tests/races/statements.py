import re


def tables_written_by(sql):
    """Of a statement that the ORM has made."""
    return re.findall(r'^(?:INSERT|UPDATE|DELETE)[A-Z ]+"(\w+)"', sql)
