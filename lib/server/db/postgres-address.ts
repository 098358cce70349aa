/** One DATABASE_URL serves the driver and PostgreSQL's own tools, which spell its options differently. */
import { unescape } from "node:querystring";

/** Others, such as the driver's `uselibpqcompat` and `query_timeout`, make the tools refuse the address. */
const KNOWN_TO_TOOLS =
  /^(?:host(?:addr)?|port|dbname|user|passfile|options|service|channel_binding|connect_timeout|client_encoding|(?:fallback_)?application_name|keepalives\w*|tcp_user_timeout|target_session_attrs|load_balance_hosts|require\w+|ssl\w+|gss\w+|krbsrvname)$/;

/** What each value of the driver's `ssl` option is called as an `sslmode`. */
const SSL_MODES = new Map([
  ["true", "verify-full"],
  ["1", "verify-full"],
  ["false", "disable"],
  ["0", "disable"],
  ["no-verify", "no-verify"],
]);

type Address = { start: string; options: Map<string, string> };

/** Gives TLS the spelling and the meaning that it has in psql. */
function read(databaseUrl: string): Address {
  // An address with a user and no host is valid here, and `URL` refuses it.
  const [start = "", ...query] = databaseUrl.split("?");
  const options = new Map(new URLSearchParams(query.join("?")));
  const mode =
    options.get("sslmode") ??
    SSL_MODES.get(options.get("ssl") ?? "") ??
    (options.has("sslrootcert") ? "verify-full" : process.env.PGSSLMODE);
  options.delete("ssl");
  if (mode) options.set("sslmode", mode === "no-verify" ? "require" : mode);
  if (mode === "no-verify" || options.get("sslrootcert") === "system")
    options.delete("sslrootcert");
  return { start, options };
}

/** The tools do not read `+` as a space, so this cannot be left to `URLSearchParams`. */
function written(start: string, options: [string, string][]): string {
  const query = options.map((option) => option.map(encodeURIComponent).join("=")).join("&");
  return query ? `${start}?${query}` : start;
}

export function addressForDriver(databaseUrl: string): string {
  const { start, options } = read(databaseUrl);
  return written(start, [...options.set("uselibpqcompat", "true")]);
}

type ToolAddress = {
  /** Holds no password. */
  address: string;
  password: string | undefined;
  /** The driver then trusts Node's certificate authorities, and the tools would trust none. */
  needsAuthorities: boolean;
};

export function addressForTools(databaseUrl: string): ToolAddress {
  const { start, options } = read(databaseUrl);
  const [, user, password, place] = /^(\w+:\/\/[^:/]*):([^/]*)(@.*)$/.exec(start) ?? [];
  const known = [...options].filter(([name]) => KNOWN_TO_TOOLS.test(name));
  return {
    address: written(user ? user + place : start, known),
    password: options.get("password") ?? (password && unescape(password)),
    needsAuthorities: options.get("sslmode") === "verify-full" && !options.has("sslrootcert"),
  };
}
