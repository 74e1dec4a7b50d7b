from django.urls import path

from chess_app.learn import views

app_name = "learn"
urlpatterns = [
    path("", views.index, name="index"),
    path("<slug:step_id>/", views.page, name="step"),
    path("<slug:step_id>/<int:number>", views.play),
]
