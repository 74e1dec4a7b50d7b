from django.urls import path
from django.views.generic import TemplateView

from gamehall.web.downloads import streamed_download


def broken_download(request):
    def pieces():
        yield "1\n" * 100_000
        raise OSError("The disk failed.")

    return streamed_download("tally.txt", "text/plain", pieces())


urlpatterns = [
    path("tally/", TemplateView.as_view(template_name="hall/base.html")),
    path("tally/broken.txt", broken_download),
]
