"""Running a hall from the browser: the set-up, `/hall/manage/` and the links that work once."""
