import { guest } from "../support/client.ts";
import {
  clearStages,
  digits,
  mark,
  play,
  resign,
  secret,
  startDuel,
  unhurried,
  winSolo,
} from "../support/play.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const verdict = (page) => page.getByRole("region", { name: "The coach says" });
const steps = (page) => page.getByRole("region", { name: "Step by step" }).getByRole("listitem");

test("Baseball: what was left, what a guess cost, and a contradiction", async ({
  page,
  server,
}) => {
  const [mina, joon] = [await guest(server), await guest(server)];
  const { match } = await startDuel([mina, joon], "baseball");
  await mina.move(match, secret("0123"));
  await joon.move(match, secret("4567"));
  for (const [mine, theirs] of [
    ["0123", "4567"],
    ["0124", "4568"],
    ["4567", "4569"],
  ]) {
    await mina.move(match, digits(mine));
    await joon.move(match, digits(theirs));
  }

  await page.goto(`m/${match.id}/review`);
  await expect(page.getByRole("img", { name: "Start: 5,040; 1: 360; 2: 180; 3: 1" })).toBeVisible();
  await expect(verdict(page)).toContainText(
    /would have saved.*Best play needs5\.21.*Guesses taken= 3/,
  );
  await expect(steps(page)).toContainText([
    "Best choice",
    "guess 1 (0123) had ruled it out",
    "A lucky reply",
  ]);
  await expectAccessible(page);
});

test("Baseball: a game that was given up is not called flawless", async ({ page, server }) => {
  const [mina, joon] = [await guest(server), await guest(server)];
  const { match } = await startDuel([mina, joon], "baseball");
  await mina.move(match, secret("0123"));
  await joon.move(match, secret("4567"));
  await mina.move(match, digits("0123"));
  await mina.move(match, resign);
  await page.goto(`m/${match.id}/review`);
  await expect(verdict(page)).toContainText("The number was not found");
});

test("Baseball: a value that is not proven is marked as an estimate", async ({ page, server }) => {
  const match = await winSolo(await guest(server), "baseball", { preset: "hard" }, 1);
  await page.goto(`m/${match.id}/review`);
  await expect(verdict(page)).toContainText(/Estimate.*≈5\.\d/);
});

test("tic-tac-toe: each cell's value, and the move that threw the game", async ({
  page,
  server,
}) => {
  const mina = await guest(server);
  const match = await mina.start("tictactoe", "local", { options: unhurried.tictactoe });
  await mark([mina], match, [0, 1, 4, 8, 6, 3, 2]);
  await page.goto(`m/${match.id}/review`);
  await expect(verdict(page)).toContainText(
    "Move 2 decided the game: Player 2 at row 1, column 2.",
  );
  await expect(verdict(page)).toContainText("row 2, column 2 would have led to a draw");
  await expect(steps(page).first().locator("[data-value]")).toHaveText(Array(9).fill("D"));
  await expect(steps(page).nth(1)).toContainText("Turning point");
  await expectAccessible(page);
});

test("Hangman: the words that were left after each letter", async ({ page, server }) => {
  const match = await winSolo(await guest(server), "hangman", {}, 2);
  await page.goto(`m/${match.id}/review`);
  await expect(steps(page)).toHaveCount(match.view.guesses.length);
  await expect(steps(page).first()).toContainText("not in the word");
  await expect(steps(page).last()).toContainText("→ 1 word");
  await expect(page.getByRole("img", { name: /^Start: \d/ })).toBeVisible();
  await expectAccessible(page);
});

test("Odd Colour: reaction times and the faintest difference, once it is over", async ({
  page,
  server,
}) => {
  const mina = await guest(server);
  const match = await mina.start("oddcolor", "solo", { options: unhurried.oddcolor });
  await clearStages(mina, match, 3);
  await page.goto(`m/${match.id}/review`);
  await expect(page.getByText("The coach reviews a game once it is over")).toBeVisible();

  await play(mina, match, [resign]);
  await page.reload();
  await expect(verdict(page)).toContainText("was at stage 3");
  await expect(page.getByRole("region", { name: "Reaction time" }).locator("rect")).toHaveCount(3);
  await expect(page.getByRole("row").last()).toContainText("Not found");
  await expectAccessible(page);
});
