from maze.workshop.lessons import breadcrumbs, race, walls

LESSONS = [each.LESSON for each in (walls, breadcrumbs, race)]
