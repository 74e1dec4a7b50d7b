"""The build, in a checkout of its own with a few small sources."""

import gzip
import shutil

import pytest
from django.core.exceptions import ImproperlyConfigured

from gamehall.bundles.checkout import CheckoutBundles
from testkit.server import ROOT

SOURCES = {
    "hall/words.js": 'export const greeting = "hello";',
    "hall/again.js": 'export { greeting } from "./words.js";',
    "hall/font.woff2": "a font",
    "game/play.js": """
        import { greeting } from "../hall/words.js";
        import { move } from "./rules.js";
        console.log(greeting, move, import.meta.resolve("./board.svg"));
    """,
    "game/rules.js": 'export const move = "first";',
    "game/board.svg": "<svg></svg>",
    "game/game.css": '@import "styles/font.css";',
    "game/styles/font.css": '@font-face { src: url("../../hall/font.woff2"); }',
}


class Checkout:
    def __init__(self, root):
        self.static = root / "static"
        shutil.copytree(ROOT / "tools", root / "tools")
        for name in ("package.json", "package-lock.json"):
            shutil.copy(ROOT / name, root)
        (root / "node_modules").mkdir()
        (root / "node_modules/esbuild").symlink_to(ROOT / "node_modules/esbuild")
        # The real one would take most of each test's time.
        (root / "node_modules/three.js").write_text("export const REVISION = 1;")
        self.bundles = CheckoutBundles(root)
        for path, content in SOURCES.items():
            self.save(path, content)

    def save(self, path, content):
        (self.static / path).parent.mkdir(parents=True, exist_ok=True)
        (self.static / path).write_text(content)

    def reload(self):
        self.bundles.expire()
        return self.bundles.manifest()

    def built(self, source):
        return self.static / self.reload().paths[source]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_a_bundle_holds_its_own_modules_and_names_the_files_that_it_needs(checkout):
    paths = checkout.reload().paths
    script = checkout.built("game/play.js")
    assert '"first"' in script.read_text()
    assert '"hello"' not in script.read_text()
    assert f'"/static/{paths["game/board.svg"]}"' in script.read_text()
    assert f"/static/{paths['hall/font.woff2']}" in checkout.built("game/game.css").read_text()
    assert gzip.decompress(script.with_suffix(".js.gz").read_bytes()) == script.read_bytes()

    needed = ["game/play.js", "game/game.css", "game/board.svg", "hall/words.js", "hall/font.woff2"]
    assert sorted(checkout.reload().with_needs(needed[:2])) == sorted(map(paths.get, needed))


def test_a_worker_is_whole_in_itself_since_it_has_no_import_map(checkout):
    checkout.save("game/play.js", 'new Worker(new URL("./worker.js", import.meta.url));')
    checkout.save("game/worker.js", 'import { greeting } from "../hall/words.js"; alert(greeting);')
    assert '"hello"' in checkout.built("game/worker.js").read_text()
    assert checkout.built("game/worker.js").name in checkout.built("game/play.js").read_text()


def test_an_edit_renames_only_the_bundle_that_it_changes(checkout):
    before = checkout.reload().paths
    checkout.save("game/rules.js", 'export const move = "later";')
    after = checkout.reload().paths
    assert [source for source in after if after[source] != before[source]] == ["game/play.js"]
    assert '"later"' in checkout.built("game/play.js").read_text()
    assert not (checkout.static / before["game/play.js"]).exists()


def test_fresh_bundles_need_no_node(checkout, tmp_path, monkeypatch):
    built = checkout.reload()
    monkeypatch.setenv("PATH", "")
    (checkout.static / "game/play.js").touch()
    assert CheckoutBundles(tmp_path).manifest() == built

    checkout.save("game/new.js", "")
    with pytest.raises(ImproperlyConfigured, match=r"needs Node\.js"):
        checkout.reload()


@pytest.mark.parametrize(
    ("path", "content", "complaint"),
    [
        ("game/rules.js", "export const = 1;", r"game/rules\.js:1:"),
        ("hall/more.js", "export const greeting = 1;", r'"greeting".*hall/more\.js'),
        ("hall/more.js", "export default 1;", r'"default".*hall/more\.js'),
    ],
)
def test_a_broken_source_is_named_until_it_is_mended(checkout, path, content, complaint):
    checkout.save(path, content)
    for _ in range(2):
        with pytest.raises(ImproperlyConfigured, match=complaint):
            checkout.bundles.manifest()
    checkout.save(path, "export const move = 1;")
    assert "game/play.js" in checkout.bundles.manifest().paths
