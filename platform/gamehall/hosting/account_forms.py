"""The forms behind the links that work once."""

from typing import Any

from django import forms
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from gamehall.hosting import other_devices
from gamehall.pages.accounts import SignUpForm


class AccountForm(SignUpForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("Without spaces. Pupils can see it.")
        self.fields["username"].error_messages["invalid"] = _(
            "A username has letters, digits and the signs @ . + - _, and no spaces."
        )
        shorten_password_help(self, "password1", "password2")


class SetUpForm(AccountForm):
    purpose = forms.ChoiceField(
        label=_("What is the hall for?"),
        widget=forms.RadioSelect,
        choices=[
            ("class", _("A class: only pupils with a login card get in")),
            ("club", _("A club: only members with a login card get in")),
            ("party", _("A party: anyone can walk in with just a name")),
        ],
    )
    other_devices = forms.ChoiceField(
        label=_("May other devices come in?"),
        widget=forms.RadioSelect,
        choices=[
            ("yes", _("Yes: phones and computers on the same network")),
            ("no", _("No: only this computer, for now")),
        ],
        help_text=_("If this computer then asks about its firewall, allow the hall."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if other_devices.why_fixed():
            del self.fields["other_devices"]


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    """Whoever has forgotten a password may have forgotten its username too, so it is shown."""

    account = forms.ModelChoiceField(
        User.objects.none(), label=_("Username"), empty_label=None, to_field_name="username"
    )
    field_order = ["account"]

    def __init__(self, accounts: QuerySet[User], data: Any) -> None:
        super().__init__(User(), data)
        self.fields["account"].queryset = accounts  # type: ignore[attr-defined]
        shorten_password_help(self, "new_password1", "new_password2")


def shorten_password_help(form: forms.BaseForm, first: str, again: str) -> None:
    form.fields[first].help_text = _("At least 8 characters, and not a common password.")
    form.fields[again].help_text = ""
