/** Staff who come from an LMS have no password. Every account needs an address, so theirs is made up. */
import { newId } from "../ids";

const DOMAIN = "@no-password.invalid";

export const noPasswordAddress = (): string => newId() + DOMAIN;

export const hasPassword = ({ email }: { email: string }): boolean => !email.endsWith(DOMAIN);
