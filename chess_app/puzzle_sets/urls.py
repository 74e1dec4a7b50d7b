from django.urls import URLPattern

app_name = "puzzle_sets"
urlpatterns: list[URLPattern] = []
