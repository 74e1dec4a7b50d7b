EXTRA_APPS = ["dogs.own_maps"]
