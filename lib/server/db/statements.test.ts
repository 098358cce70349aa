import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepingStatements } from "./statements";

function openNotes() {
  const file = new Database(":memory:");
  file.exec("create table note (id integer primary key, text text)");
  const kept = keepingStatements(file);
  onTestFinished(() => kept.close());
  return {
    file,
    add: (...values) => kept.prepare("insert into note (id, text) values (?, ?)").run(values),
    find: (id) => kept.prepare("select * from note where id = ?").all([id]),
  };
}

test("a statement is prepared once, and keeps nothing of its last values", () => {
  const { file, add, find } = openNotes();
  const prepare = vi.spyOn(file, "prepare");
  add(1, "first");
  add(2, null);
  expect([1, 2, 3].map(find)).toEqual([[{ id: 1, text: "first" }], [{ id: 2, text: null }], []]);
  expect(prepare).toHaveBeenCalledTimes(2);
});

test("a statement works again after it has failed, and after its table has changed", () => {
  const { file, add, find } = openNotes();
  add(1, "first");
  expect(() => add(1, "again")).toThrow("UNIQUE");
  expect(add(2, "second").changes).toBe(1);
  expect(find(2)).toEqual([{ id: 2, text: "second" }]);
  file.exec("alter table note add column stars integer default 5");
  expect(find(2)).toEqual([{ id: 2, text: "second", stars: 5 }]);
});
