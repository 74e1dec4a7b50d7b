"""The 3D scenes reach the screen. Other tests run them without painting."""

import pytest

from testkit.browser import SMALL
from testkit.waiting import wait_until

# The scene can be read only in the frame that drew it.
COUNT_COLOURS = """(scene) => new Promise((resolve) => requestAnimationFrame(() => {
  const copy = new OffscreenCanvas(200, 200).getContext("2d");
  copy.drawImage(scene, 0, 0, 200, 200);
  resolve(new Set(new Uint32Array(copy.getImageData(0, 0, 200, 200).data.buffer)).size);
}))"""


@pytest.mark.parametrize("path", ["/dogs/watch/?map=map1", "/maze/"])
def test_the_scene_is_painted(hall, open_page, path):
    device = SMALL | {"device_scale_factor": 0.5}
    scene = open_page(hall.lan_url + path, device=device, full_graphics=True).locator(
        "canvas.scene"
    )
    wait_until(lambda: scene.evaluate(COUNT_COLOURS) > 500)
