from django.urls import path

from gamehall.workshop.authoring import views

urlpatterns = [
    path("", views.lesson_list, name="own-lessons"),
    path("new/<slug:label>", views.save_as_new, name="own-lesson-as-new"),
    path("<slug:lesson_id>/", views.writing_page, name="own-lesson"),
    path("<slug:lesson_id>/save", views.save),
    path("<slug:lesson_id>/release", views.release),
    path("<slug:lesson_id>/delete", views.delete, name="own-lesson-delete"),
    path("<slug:lesson_id>/lesson.json", views.download, name="own-lesson-file"),
]
