// The buttons that rename, order and delete, and those that settle two versions of a chapter.
import { confirmAction } from "../../hall/confirm.js";
import { find } from "../../hall/dom.js";
import { gettext } from "../../hall/i18n.js";
import { onPress } from "../../hall/taps.js";
import { formDialog } from "./form-dialog.js";

/** @import { Heading, Study } from "./study.js" */

/**
 * @param {Study} study @param {import("../analysis/analysis.js").Analysis} analysis
 * @param {() => Heading | undefined} current @param {(id: number) => Promise<void>} open
 */
export function wireChanges(study, analysis, current, open) {
  /** @param {string} selector @param {(heading: Heading) => unknown} action */
  const onChapter = (selector, action) =>
    onPress(find(selector), () => {
      const heading = current();
      return heading && action(heading);
    });
  /** @param {number} id */
  const placeOf = (id) => study.outline.chapters.findIndex((each) => each.id === id);
  /** @param {number} id @param {number} place */
  const move = (id, place) => study.order(`${id}/move`, { fields: { place: String(place) } });

  const askTitle = formDialog("#rename-dialog");
  onPress(find("#rename-study"), () =>
    askTitle({ title: study.outline.title }, (fields) => study.order("rename", { fields })),
  );
  const askLabel = formDialog("#label-dialog");
  onChapter("#label-chapter", ({ id, title, orientation }) =>
    askLabel({ title, orientation }, async (fields) => {
      await study.order(`${id}/label`, { fields });
      if (![orientation, analysis.board.bottom].includes(fields.orientation === "b" ? "b" : "w")) {
        analysis.flip();
      }
    }),
  );
  onChapter("#chapter-up", ({ id }) => move(id, placeOf(id) - 1));
  onChapter("#chapter-down", ({ id }) => move(id, placeOf(id) + 1));
  onChapter("#delete-chapter", ({ id }) => removeAfterAsking(study, id));

  onPress(find("#keep-both"), () => {
    study.clash = undefined;
    study.onChange();
  });
  onPress(find("#keep-other"), async () => {
    const { clash } = study;
    if (clash && (await removeAfterAsking(study, clash.mine))) await open(clash.other);
  });
  onPress(find("#keep-mine"), async () => {
    const { clash } = study;
    const other = clash && study.heading(clash.other);
    if (!other) return;
    const place = placeOf(other.id);
    if (!(await removeAfterAsking(study, other.id))) return;
    const { title, orientation } = other;
    await move(clash.mine, place);
    await study.order(`${clash.mine}/label`, { fields: { title, orientation } });
    await open(clash.mine);
  });

  onPress(find("#discard"), async () => {
    const question = gettext("Discard the changes that are not saved?");
    if (await confirmAction({ question, action: gettext("Discard") })) study.discard();
  });

  find("#download-study").addEventListener("click", async (event) => {
    if (study.outbox.isEmpty) return;
    event.preventDefault();
    await study.flush();
    location.assign(find("#download-study", HTMLAnchorElement).href);
  });
  onPress(find("#delete-study"), async () => {
    const question = gettext("Delete the study “%(title)s”?", { title: study.outline.title });
    const detail = gettext("All its chapters go with it. This cannot be undone.");
    if (await confirmAction({ question, detail, action: gettext("Delete") })) {
      find("#deletion", HTMLFormElement).requestSubmit();
    }
  });
}

/** Tells whether the owner agreed. @param {Study} study @param {number} id */
async function removeAfterAsking(study, id) {
  const title = study.heading(id)?.title ?? "";
  const question = gettext("Delete the chapter “%(title)s”?", { title });
  const agrees = await confirmAction({ question, action: gettext("Delete") });
  if (agrees) await study.remove(id);
  return agrees;
}
