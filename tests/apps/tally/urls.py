from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [path("tally/", TemplateView.as_view(template_name="hall/base.html"))]
