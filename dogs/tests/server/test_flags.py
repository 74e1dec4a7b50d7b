"""`--config-file`, `--www-root` and `check_maps`."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from dogs.tests.client import Api, config_flags
from dogs.tests.towns import a_map, across

BAD = {"maps": [a_map({"x0": 0, "y0": 0, "x1": 1, "y1": 1}, dogSpeed=-2)]}


def test_a_bad_config_stops_the_start_with_one_line(new_hall, tmp_path):
    flag, path = config_flags(tmp_path, BAD)
    result = new_hall().manage("serve", "--port", 0, flag, path, timeout=60)
    fault = "$.maps[0].dogSpeed: Expected `float` > 0.0 (`gamehall check_maps` lists 1 more)"
    assert (result.returncode, result.stderr) == (1, f"{path}: {fault}\n")


@pytest.mark.parametrize("flag", ["--config-file", "--www-root"])
def test_a_missing_path_stops_the_start_with_one_line(new_hall, tmp_path, flag):
    result = new_hall().manage("serve", "--port", 0, flag, tmp_path / "gone", timeout=60)
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.partition(": ")[0]) == (1, str(tmp_path / "gone"))


def test_check_maps_lists_every_fault_and_fails(tmp_path):
    output = StringIO()
    with pytest.raises(CommandError, match="2 fault"):
        call_command("check_maps", config_flags(tmp_path, BAD)[1], stdout=output)
    places = [line.split(": ")[1:3] for line in output.getvalue().splitlines()]
    assert places == [["error", "$.maps[0].dogSpeed"], ["error", "$.maps[0].roads[0]"]]


def test_check_maps_passes_a_file_that_has_only_warnings(tmp_path):
    output, config = StringIO(), {"maps": [a_map(across(0, 0, 5), across(3, 0, 5))]}
    call_command("check_maps", config_flags(tmp_path, config)[1], stdout=output)
    assert "warning: $.maps[0].roads[1]: Cannot be reached" in output.getvalue()


@pytest.fixture(scope="module")
def site(start_shared_hall, server_name, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "private.txt").write_text("outside")
    for name in ("index.html", "a b+ü.css", "sub/index.html", "dogs/index.html", "model.zzz"):
        (folder / "www" / name).parent.mkdir(exist_ok=True)
        (folder / "www" / name).write_text(name)
    (folder / "www/link.txt").symlink_to(folder / "private.txt")
    return start_shared_hall("--www-root", folder / "www", server=server_name)


@pytest.mark.parametrize(
    ("path", "name", "content_type"),
    [
        ("/?x=1", "index.html", "text/html"),
        ("/a%20b+%C3%BC.css", "a b+ü.css", "text/css"),
        ("/sub/", "sub/index.html", "text/html"),
        ("/model.zzz", "model.zzz", "application/octet-stream"),
    ],
)
def test_www_root_is_served_with_bare_media_types_and_no_csp(site, path, name, content_type):
    answer, head = site.client().get(path), site.client().head(path)
    assert (answer.content, answer.headers["Content-Type"]) == (name.encode(), content_type)
    assert head.headers["Content-Length"] == str(len(answer.content))
    assert "Content-Security-Policy" not in answer.headers


@pytest.mark.parametrize(
    "path",
    [
        "/gone.png",
        "/%2e%2e/private.txt",
        "/sub/..%2f..%2fprivate.txt",
        "/link.txt",
        "/a%00",
        "/" + "x" * 300,
    ],
)
def test_what_is_not_inside_www_root_is_a_plain_404(site, path):
    answer = site.client().get(path)
    assert (answer.status_code, answer.headers["Content-Type"]) == (404, "text/plain")


def test_our_routes_win_over_www_root(site):
    assert "Content-Security-Policy" in site.client().get("/dogs/").headers
    assert Api(site).get("maps").json()[0]["id"] == "map1"
