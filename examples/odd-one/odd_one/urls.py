from django.urls import path
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.generic import TemplateView

# A night's big screen shows the page in a frame.
page = xframe_options_sameorigin(TemplateView.as_view(template_name="odd_one/play.html"))

urlpatterns = [path("odd-one/", page)]
