"""The server's part in a tour."""

from django.http import HttpResponse
from django.template.backends import django
from django.template.loader import render_to_string


class Templates(django.DjangoTemplates):
    def get_template(self, template_name):
        return NamedTemplate(super().get_template(template_name).template, self)


class NamedTemplate(django.Template):
    def render(self, context=None, request=None):
        html = super().render(context, request)
        tag = f'<meta name="template" content="{self.template.name}">'
        return html.replace("</head>", f"{tag}</head>", 1) if "</head>" in html else html


def show_any_template(get_response):
    """`/template/NAME`, for the pages that only a broken or closed hall sends."""

    def answer(request):
        name = request.path.removeprefix("/template/")
        if name == request.path:
            return get_response(request)
        return HttpResponse(render_to_string(name, {"message": "Not now.", "code": "closed"}))

    return answer
