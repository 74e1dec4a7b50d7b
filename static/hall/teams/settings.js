// The fields of hall/teams/fields.html.

/** As `TeamSettings.parse` takes them. @param {HTMLFormElement} form */
export function readTeamSettings(form) {
  const data = new FormData(form);
  return { teamSize: Number(data.get("teamSize")), houseLevel: Number(data.get("houseLevel")) };
}
