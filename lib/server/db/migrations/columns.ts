import type { ColumnDefinitionBuilder, ColumnDefinitionBuilderCallback } from "kysely";

/** Holds milliseconds exactly, and both drivers return it as a number, unlike `bigint`. */
export const INSTANT = "double precision";

export const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.primaryKey().notNull();

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull();

export const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().unique();

export const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

export function mayBelongTo(table: string): ColumnDefinitionBuilderCallback {
  return (column) => column.references(`${table}.id`).onDelete("cascade");
}

export function belongsTo(table: string): ColumnDefinitionBuilderCallback {
  return (column) => mayBelongTo(table)(column).notNull();
}
