"""Fills a session for the dogs benchmarks."""

import httpx


def join_dogs(client: httpx.Client, map_id: str, count: int) -> list[str]:
    """Returns their tokens."""
    bodies = ({"userName": f"Dog {number}", "mapId": map_id} for number in range(count))
    answers = (client.post("/api/v1/game/join", json=body) for body in bodies)
    return [answer.raise_for_status().json()["authToken"] for answer in answers]
