import { expect, test } from "vitest";
import { addressForDriver, addressForTools } from "./postgres-address";

const START = "postgres://app@db.example.edu/course";

test.each([
  ["sslmode=require", "sslmode=require"],
  ["sslmode=no-verify", "sslmode=require"],
  ["sslmode=no-verify&sslrootcert=ca.pem", "sslmode=require"],
  ["sslmode=require&uselibpqcompat=true", "sslmode=require"],
  ["ssl=true", "sslmode=verify-full"],
  ["ssl=0", "sslmode=disable"],
  ["sslrootcert=system", "sslmode=verify-full"],
  ["sslrootcert=my+ca.pem", "sslrootcert=my%20ca.pem&sslmode=verify-full"],
])("%s is %s for the driver and the tools alike", (given, meant) => {
  expect(addressForDriver(`${START}?${given}`)).toBe(`${START}?${meant}&uselibpqcompat=true`);
  expect(addressForTools(`${START}?${given}`).address).toBe(`${START}?${meant}`);
});

test.each([
  ["postgres://app:p%40ss@db/course?query_timeout=5&schema=public", "postgres://app@db/course"],
  ["postgres://app:p@ss@db:5433/course", "postgres://app@db:5433/course"],
  ["postgres://app@db/course?password=p%40ss", "postgres://app@db/course"],
  ["postgres://app:p%40ss@/course?host=/run/db", "postgres://app@/course?host=%2Frun%2Fdb"],
])("the tools get %s without its password or options that they refuse", (given, address) => {
  expect(addressForTools(given)).toMatchObject({ address, password: "p@ss" });
});

test("the tools get the server's authorities only where they must verify and are given none", () => {
  const queries = [
    "sslmode=verify-full",
    "sslmode=verify-full&sslrootcert=ca.pem",
    "sslmode=require",
  ];
  expect(queries.map((query) => addressForTools(`${START}?${query}`).needsAuthorities)).toEqual([
    true,
    false,
    false,
  ]);
});
