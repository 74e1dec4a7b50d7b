"""Text that is stored, and becomes words in each reader's language."""

from django.utils.translation import ngettext_lazy

from gamehall.text import Wording

POINTS = Wording("odd_one.points", ngettext_lazy("%(count)s point", "%(count)s points", "count"))
