from django.db import models
from django.utils.translation import gettext_lazy as _


class Imprint(models.Model):
    """Who runs this hall. There is one at most."""

    operator = models.CharField(_("operator"), max_length=200)
    address = models.TextField(_("address"), blank=True)
    email = models.EmailField(_("email"), blank=True)
    phone = models.CharField(_("phone"), max_length=50, blank=True)
    notes = models.TextField(
        _("notes"), blank=True, help_text=_("Anything else that the law asks of you.")
    )

    class Meta:
        verbose_name = verbose_name_plural = _("imprint")

    def __str__(self) -> str:
        return self.operator
