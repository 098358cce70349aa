import { check, openExercise } from "./support/exercise";
import { expect, test } from "./support/test";

for (const id of ["cycle-vocabulary", "bookshop-tool-or-none"]) {
  test(`each thing to look at in ${id} has a note, answered or not`, async ({ page }) => {
    const card = await openExercise(page, id);
    const verdict = await check(card);
    const [, counted] = /(\d+) things to look at/.exec(await verdict.innerText());
    const notes = card.getByText(/not placed yet|no answer yet|Another question appears/);
    await expect(notes).toHaveCount(Number(counted));
  });
}
