"""Hypothesis strategies that damage a good JSON document in one place."""

from copy import deepcopy

from hypothesis import strategies as st

_texts = st.text(st.characters(exclude_categories=()), max_size=8) | st.just("\x00\ud800")
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _texts | st.just(10**400),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_texts, inner, max_size=3),
    max_leaves=4,
)


def _slots(node):
    keys = range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ()
    for key in keys:
        yield node, key
        yield from _slots(node[key])


@st.composite
def mutations_of(draw, document):
    root = [deepcopy(document)]
    slots = list(_slots(root))
    parent, key = slots[draw(st.integers(0, len(slots) - 1))]
    if parent is not root and draw(st.booleans()):
        del parent[key]
    else:
        parent[key] = draw(anything)
    return root[0]
