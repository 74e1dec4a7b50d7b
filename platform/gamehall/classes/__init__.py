"""Classes: a teacher, pupils from the school's list, and their login cards."""
