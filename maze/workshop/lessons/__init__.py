from maze.workshop.lessons import breadcrumbs, detective, race, thread, walls

LESSONS = [each.LESSON for each in (walls, breadcrumbs, detective, thread, race)]
