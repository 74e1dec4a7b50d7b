"""Middleware for the tests' own process, which fails a test whose GET writes without a script."""

import pytest
from django.db import connection

from tests.races.routes import scripts_by_route
from tests.races.statements import tables_written_by


def middleware(get_response):
    def answer(request):
        tables = set()

        def note(execute, sql, *more):
            # Any page notes that its visitor was here.
            if 'SET "last_seen"' not in sql:
                tables.update(tables_written_by(sql))
            return execute(sql, *more)

        with connection.execute_wrapper(note):
            response = get_response(request)
        if request.method == "GET" and tables - {"gamehall_loginsession"}:
            route = f"/{request.resolver_match.route}"
            if ("GET", route) not in scripts_by_route():
                pytest.fail(f"GET {route} writes to {tables}: it needs a script in tests/races.")
        return response

    return answer
