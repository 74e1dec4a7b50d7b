from dogs.workshop.lessons import corner, fetch, find, house, nearest, street

LESSONS = [each.LESSON for each in (street, corner, find, fetch, nearest, house)]
