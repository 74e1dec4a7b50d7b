from django.urls import path

from gamehall.focus import views

app_name = "focus"
urlpatterns = [
    path("classes/<int:class_id>/focus/", views.control, name="control"),
    path("classes/<int:class_id>/focus/status", views.status, name="status"),
    path("focus/may-stay", views.may_stay),
]
