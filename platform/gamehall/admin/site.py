"""The admin site: Django's, with the hall's status on its front page and the live rooms."""

from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext_lazy as _


class HallAdminSite(admin.AdminSite):
    site_header = site_title = _("Gamehall admin")
    index_title = _("The hall now")
    index_template = "admin/hall/index.html"

    # The site is made before the models are loaded, so what needs them is imported late.

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        from gamehall.admin.live import rooms_with_members
        from gamehall.operations.status import read_status

        status, rooms = async_to_sync(read_status)(), async_to_sync(rooms_with_members)(limit=10)
        return super().index(request, {"status": status, "rooms": rooms, **(extra_context or {})})

    def get_urls(self) -> list[URLResolver | URLPattern]:
        from gamehall.admin import live

        return [
            path("live/", self.admin_view(live.room_list), name="live-rooms"),
            path("live/room/", self.admin_view(live.room_page), name="live-room"),
            *super().get_urls(),
        ]
