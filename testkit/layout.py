"""What a person can see of a page."""

import re
from contextlib import contextmanager

from testkit.waiting import PATIENCE_S, wait_until

_IN_VIEW = """(elements) => new Promise((resolve) => {
  const isOpaque = { opacityProperty: true, visibilityProperty: true };
  const observer = new IntersectionObserver((entries) => {
    observer.disconnect();
    resolve(
      entries
        .filter((entry) => entry.intersectionRatio > 0.99)
        .map((entry) => entry.target)
        .filter((target) => target.checkVisibility(isOpaque))
        .map((target) => target.innerText.trim()),
    );
  });
  for (const element of elements) observer.observe(element);
  if (!elements.length) resolve([]);
})"""

_NOTE_TEXTS = """(element) => {
  const texts = [];
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => texts.push(element.textContent)).observe(element, changes);
  return texts;
}"""


def texts_in_view(locator):
    """Of the elements that are wholly on the screen, and not cut off by what holds them."""
    return locator.evaluate_all(_IN_VIEW)


def wait_until_all_shown(locator, texts, timeout_s=PATIENCE_S):
    """Each of the texts has been in view at some time, as on a screen that shows them in turn."""
    missing = set(texts)

    def all_shown():
        missing.difference_update(texts_in_view(locator))
        return not missing

    try:
        wait_until(all_shown, timeout_s, every_s=0.2)
    except AssertionError:
        raise AssertionError(f"never in view: {sorted(missing)}") from None


@contextmanager
def shows_briefly(locator, pattern):
    """The block leads the element to hold this text, which may be gone before a test can look."""
    texts = locator.evaluate_handle(_NOTE_TEXTS)
    yield
    wait_until(lambda: any(re.search(pattern, text) for text in texts.json_value()), every_s=0.2)


def smallest_font_px(locator):
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    return min(locator.evaluate_all(sizes))


def overlap(first, second):
    """Whether the boxes of two elements that are shown share any area."""
    a, b = first.bounding_box(), second.bounding_box()
    axes = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in axes)


def scrolls_sideways(page):
    page.wait_for_load_state()
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
