from django.urls import path

from gamehall.hosting.views import backups, joining, links, manage, restoring, teachers

app_name = "hosting"
urlpatterns = [
    # Each of these four is named for the purpose of its code.
    path("setup/", links.set_up, name="setup"),
    path("invitation/", links.accept_invitation, name="invitation"),
    path("reset/", links.reset_password, name="reset"),
    path("recover/", links.recover_password, name="recovery"),
    path("hall/join/", joining.join_screen, name="join"),
    path("hall/manage/", manage.manage_page, name="manage"),
    path("hall/manage/devices/", joining.first_device, name="devices"),
    path("hall/manage/settings", manage.change_settings, name="settings"),
    path("hall/manage/stop", manage.stop, name="stop"),
    path("hall/manage/teachers", teachers.change_links, name="teachers"),
    path("hall/manage/backups", backups.back_up_now, name="back-up"),
    path("hall/manage/backups/<str:name>", backups.download, name="download"),
    path("hall/manage/second-folder", backups.change_second_folder, name="second-folder"),
    path("hall/manage/upload", restoring.upload, name="upload"),
    path("hall/manage/restore/", restoring.restore, name="restore"),
    path("hall/manage/restoring", restoring.progress, name="restoring"),
]
