from typing import Any

from django import template

from gamehall.web import invitations

register = template.Library()


@register.inclusion_tag("hall/invitation.html", takes_context=True)
def invitation(
    context: template.RequestContext,
    path: str = "",
    code: str = "",
    *,
    origin: str = "",
    qr_url: str = "",
    controls: bool = True,
) -> dict[str, Any]:
    """Without a `path`, it stays hidden until a script calls `showInvitation`.

    A big screen has no use for `controls`. An `origin` that was chosen on another device may be
    none that this request knows, so it comes with the `qr_url` of its link.
    """
    found = invitations.invitation(context.request, path, origin)
    shown = {"code": code, "qr_url": qr_url, "controls": controls}
    return {"invitation": found, "user": context.get("user"), **shown}
