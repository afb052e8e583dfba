// The operator's commands. They go straight to the database, so they work whether or not servers are running.
import { statSync } from "node:fs";
import type { Command } from "../flags.ts";
import { backUp, restore } from "./backup.ts";
import { type Database, type Location, openDatabase } from "./database/database.ts";
import { setBarred, setHidden } from "./moderation.ts";

const count = (runs: number): string => (runs === 1 ? "1 run" : `${runs} runs`);

async function perform(database: Database, { name, subject, replace }: Command): Promise<string> {
  const failed = (error: Error): never => {
    throw new Error(
      `cannot ${name === "backup" ? "back up to" : name} ${subject}: ${error.message}. Nothing was changed.`,
    );
  };
  const run = subject.replace(/^.*\/(?:r|runs)\/([^/?#]+).*$/, "$1"); // A short link will do.
  switch (name) {
    case "hide":
    case "unhide":
      await database.write((db) => setHidden(db, run, name === "hide"));
      return `Run ${run} is ${name === "hide" ? "hidden" : "no longer hidden"}.`;
    case "bar":
    case "unbar":
      await database.write((db) => setBarred(db, run, name === "bar"));
      return `The key that posted ${run} is ${name === "bar" ? "barred, and its runs are hidden" : "no longer barred"}.`;
    case "backup":
      return `Backed up ${count(await backUp(database, subject).catch(failed))} to ${subject}.`;
    case "restore":
      return `Restored ${count(await restore(database, subject, replace).catch(failed))} from ${subject}.`;
  }
}

function checkFile(file: string, { name, subject }: Command): void {
  const [own, other] = [file, subject].map((path) => statSync(path, { throwIfNoEntry: false }));
  // A mistyped name would make an empty database, and its backup would replace a good one.
  if (!own && name !== "restore") throw new Error(`there is no database ${file}.`);
  if (own && own.ino === other?.ino && own.dev === other.dev)
    throw new Error(`${subject} is the database itself.`);
}

/** Resolves to what it did, in words. */
export async function runCommand(command: Command, location: Location): Promise<string> {
  if ("file" in location) checkFile(location.file, command);
  const database = await openDatabase(location, 0);
  try {
    return await perform(database, command);
  } finally {
    await database.close();
  }
}
