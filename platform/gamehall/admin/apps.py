from django.contrib.admin import apps


class HallAdminConfig(apps.AdminConfig):
    pass
