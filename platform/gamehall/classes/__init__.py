"""Classes: teachers, pupils from the school's list, and their login cards."""
