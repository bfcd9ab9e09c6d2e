import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { cluster, startPostgres } from "../../support/arcade.ts";
import { account, admin, Client, guest, refused } from "../../support/client.ts";
import { dealOf, select } from "../../support/database.ts";
import {
  answerOf,
  isFinished,
  mark,
  missesOf,
  openRoom,
  outcomes,
  place,
  quickDuel,
  resign,
  startDuel,
  startRace,
  topRow,
  unhurried,
  win,
  winSolo,
} from "../../support/play.ts";
import { psql } from "../../support/postgres.ts";
import { times } from "../../support/waiting.ts";

const postgres = await startPostgres({ after });

describe("on three nodes", { concurrency: true }, async () => {
  const nodes = await cluster({ after }, postgres, 3, { limits: true });
  const [a, b, c] = nodes;
  const spread = (count) => times(count, (n) => guest(nodes[n % 3]));

  it("starting together makes the schema once", () => {
    assert.equal(select(a, "SELECT * FROM orak_schema").length, 1);
    assert.equal(select(a, "SELECT * FROM pulse").length, 1);
  });

  it("no other role of the database can learn where to listen for room codes", async (t) => {
    const [elsewhere] = await cluster(t, postgres, 1);
    const [[{ name }], [other]] = [a, elsewhere].map((node) => select(node, "TABLE channel"));
    assert.notEqual(name, other.name);

    psql(a.database, "CREATE ROLE outsider LOGIN");
    const outsider = a.database.replace("//orak@", "//outsider@");
    assert.throws(() => psql(outsider, "TABLE channel"), /permission denied/);
    const seenBy = (url) => psql(url, "SELECT query FROM pg_stat_activity");
    assert(seenBy(a.database).includes(`LISTEN ${name}`));
    assert(!seenBy(outsider).includes(name));
  });

  it("a login holds everywhere, and so does logging out", async () => {
    const phone = await account(a);
    const laptop = await new Client(b).logIn(phone.player.login);
    const socket = await laptop.via(c).connect();
    await phone.post("/api/logout", { everywhere: true });
    assert.equal(await socket.closed, 4001);
    await refused(laptop.get("/api/me"), 401, "unauthenticated");
  });

  it("wrong passwords are counted together", async () => {
    const { login } = (await account(a)).player;
    const codes = await times(9, (n) =>
      new Client(nodes[n % 3]).logIn(login, "wrong").catch(({ code }) => code),
    );
    assert.equal(codes.filter((code) => code === "wrong_login").length, 5);
  });

  it("a ban reaches every node", async () => {
    const [host, cheat] = [await admin(a), await guest(b)];
    const socket = await cheat.connect();
    await host.patch(`/api/admin/players/${cheat.id}`, { banned: true });
    assert.equal(await socket.closed, 4001);
    await refused(cheat.via(c).start("hangman"), 403, "banned");
  });

  it("a duel's moves and its room reach the other player", async () => {
    const [ann, bob] = await spread(2);
    const { room, match } = await startDuel([ann, bob], "tictactoe");
    const sockets = [await ann.connect(), await bob.connect()];
    for (const socket of sockets) {
      await socket.watch(match);
      await socket.enter(room);
    }
    await sockets[0].room(({ players }) => players.every(({ present }) => present));
    for (const [step, cell] of topRow.entries()) {
      await sockets[step % 2].move(match, place(cell, step));
      await sockets[1 - (step % 2)].next(({ seq }) => seq === step + 1);
    }
    await sockets[1].room(({ players }) => players[0].wins === 1);
    await bob.via(c).post(`${room.path}/reactions`, { reaction: "clap" });
    await sockets[0].next(({ reaction }) => reaction === "clap");
  });

  it("no node refuses a legal move for being behind", async () => {
    const ann = await guest(a);
    const match = await ann.start("tictactoe", "local", { options: unhurried.tictactoe });
    const end = await mark(
      nodes.map((node) => ann.via(node)),
      match,
      [0, 1, 2, 4, 3, 5, 7, 6, 8],
    );
    assert.deepEqual(outcomes(end), ["drawn", "drawn"]);
  });

  it("a move sent to every node at once applies once", async () => {
    const ann = await guest(a);
    const match = await ann.start("baseball", "solo", { preset: "classic" });
    const moves = [...missesOf(answerOf(a, match)).slice(0, 5), resign];
    for (const [index, move] of moves.entries()) {
      const answers = await times(3, (n) => ann.via(nodes[n]).move(match, move, `move ${index}`));
      assert.deepEqual(
        answers.map(({ seq }) => seq),
        Array(3).fill(index + 1),
      );
    }
    assert.equal((await ann.get("/api/me/matches")).matches[0].tally, 5);
  });

  it("a race takes everyone's moves", async () => {
    const players = await spread(12);
    const room = await openRoom(players, { game: "baseball", mode: "race", preset: "classic" });
    const race = await startRace(players[0], room);
    await times(3, (n) => players[n].lookUntil(race, ({ startsInMs }) => startsInMs === undefined));
    const projector = await new Client(c).connect();
    await projector.watch(race);
    await times(12, (n) => win(players[n], race, 3));
    assert.equal((await projector.next(isFinished)).seq, 48);
    assert.deepEqual(
      (await players[1].get(room.path)).players.map(({ total }) => total),
      Array(12).fill(250),
    );
  });

  it("quick match pairs and rates strangers", async () => {
    const players = await spread(3);
    const { match } = await quickDuel(players.slice(0, 2), "baseball");
    await players[0].move(match, resign);
    const { entries } = await players[2].get("/api/leaderboards/baseball/duel");
    assert.deepEqual(
      entries.map(({ player }) => player),
      [players[1].id, players[0].id],
    );
  });

  it("a bot moves once, and a deadline fires once, though all nodes watch", async () => {
    const ann = await guest(a);
    const bot = await ann.start("tictactoe", "bot", { options: unhurried.tictactoe });
    const timed = await ann.start("baseball", "solo", { options: { lives: 2, guessSeconds: 1 } });
    const sockets = await times(3, (n) => ann.via(nodes[n]).connect());
    for (const socket of sockets) {
      await socket.watch(bot);
      socket.send({ type: "watch", match: timed.id });
    }
    await sockets[1].move(bot, place(4, 0));
    for (const socket of sockets) {
      await socket.next(({ match, seq }) => match === bot.id && seq === 2);
      assert.equal((await socket.next(isFinished)).seq, 2);
    }
    assert.equal((await ann.look(bot)).seq, 2);
  });

  it("there is one daily, and one ranking", async () => {
    const players = await spread(3);
    const { day } = await players[0].get("/api/dailies");
    const dailies = await times(3, (n) => players[n].start("hangman", "daily", { day }));
    assert.equal(new Set(dailies.map((match) => dealOf(a, match).text)).size, 1);

    await times(3, (n) => winSolo(players[n], "baseball", { preset: "hard" }, n));
    const places = await times(3, (n) => players[n].get("/api/leaderboards/baseball/hard"));
    assert.deepEqual(
      places.map(({ me }) => me.rank),
      [1, 2, 3],
    );
  });
});
