import { randomUUID } from "node:crypto";
import { check, Refusal } from "./http";
import { privateKeyNumber, publicJwkOf, verifyJwt, type Key } from "./jwt";
import type { Launch } from "./launch";
import { MODES, type Mode, type ModeName, type Role } from "./modes";
import { SCOPES } from "./names";

export interface Tool {
  name: string;
  clientId: string;
  deploymentId: string;
  loginUrl: string;
  launchUrl: string;
  redirectUris: string[];
  deepLinkingUrl?: string;
  keySetUrl: string;
  /** Stands in for `keySetUrl` where the tool has no server. */
  keySet?: () => unknown;
  scopes: string[];
  custom: Record<string, unknown>;
  sendsNames: boolean;
  sendsEmails: boolean;
}

export interface Course {
  id: string;
  title: string;
  label: string;
  tool: Tool;
  /** Canvas refuses scores until a course is published. */
  isPublished: boolean;
  /** Canvas refuses the grade services once a course has ended. */
  isConcluded: boolean;
  members: Member[];
  links: Link[];
  lineItems: LineItem[];
}

export interface Member {
  /** The `sub` of a launch, and the `user_id` of the roster. */
  id: string;
  course: Course;
  name?: string;
  email?: string;
  sourcedId?: string;
  role: Role;
  /** Sent in place of the names that the mode has for `role`. */
  roles?: string[];
  status: "Active" | "Inactive" | "Deleted";
}

export interface Link {
  id: string;
  course: Course;
  title: string;
  url?: string;
  custom: Record<string, unknown>;
}

export interface LineItem {
  id: string;
  /** The `id` that the tool sees. */
  url: string;
  label: string;
  scoreMaximum: number;
  resourceId?: string;
  resourceLinkId?: string;
  tag?: string;
  startDateTime?: string;
  endDateTime?: string;
  /** Canvas refuses scores for an unpublished assignment, and deep linking makes it so. */
  isPublished: boolean;
  /** The gradebook's cells, by member id. */
  results: Map<string, Result>;
}

export interface Result {
  /** Out of the line item's maximum. */
  score?: number;
  comment?: string;
  timestamp: number;
  submittedAt?: string;
  gradingProgress: string;
  /** Canvas counts a score as a new submission unless it is told otherwise. */
  submissions: number;
}

/** What the LMS holds. Tests may change any record's fields directly. */
export class School {
  readonly mode: Mode;
  readonly tools: Tool[] = [];
  readonly courses: Course[] = [];
  /** Every score that was accepted, as it was sent, oldest first. */
  readonly scores = [];
  /** Whatever works once: hints, tokens' ids, nonces. */
  readonly used = new Set<string>();
  /** By message hint. */
  readonly launches = new Map<string, Launch>();
  /** By the id in the address of the page that starts it. */
  readonly launchPages = new Map<string, Launch>();
  readonly accessTokens = new Map<string, { tool: Tool; scopes: string[]; expires: number }>();
  readonly selections = new Map();
  readonly registrationTokens = new Set<string>();
  #keys: Key[] = [];
  #rotations = 0;
  #lastNumber = 1;

  constructor(
    readonly modeName: ModeName,
    readonly url: string,
    readonly issuer: string,
    readonly settings: {
      pageSize: number;
      withholdsNames: boolean;
      deploysOnRegistering: boolean;
      now: () => number;
    },
  ) {
    this.mode = MODES[modeName];
  }

  get endpoints() {
    return {
      authorizationUrl: `${this.issuer}/authorize`,
      tokenUrl: `${this.issuer}/token`,
      keySetUrl: `${this.issuer}/jwks`,
    };
  }

  get key(): Key {
    if (this.#keys.length === 0) this.rotateKey();
    return this.#keys.at(-1);
  }

  keySet() {
    return { keys: [...this.#keys.slice(0, -1), this.key].map(publicJwkOf) };
  }

  rotateKey({ keepsOld = true } = {}) {
    const key = { kid: randomUUID(), privateKey: privateKeyNumber(this.#rotations++) };
    this.#keys = [...(keepsOld ? this.#keys : []), key];
  }

  nextNumber() {
    return String(++this.#lastNumber);
  }

  useOnce(what: string, value: unknown) {
    check(typeof value === "string" && value, 400, `The ${what} is missing`);
    check(!this.used.has(`${what} ${value}`), 400, `The ${what} was used before`);
    this.used.add(`${what} ${value}`);
  }

  async verifyFrom(tool: Tool, token: string) {
    let keySet;
    try {
      keySet = await (tool.keySet?.() ?? (await fetch(tool.keySetUrl)).json());
    } catch (error) {
      throw new Refusal(400, `The tool's key set could not be read: ${error}`);
    }
    return verifyJwt(token, keySet, this.settings.now());
  }

  addTool({ url, ...values }: Partial<Tool> & { url?: string }): Tool {
    const launchUrl = values.launchUrl ?? `${url}/lti/launch`;
    const tool = {
      name: "Toolwright",
      ...this.mode.toolIds(this.nextNumber()),
      loginUrl: `${url}/lti/login`,
      launchUrl,
      redirectUris: [launchUrl],
      deepLinkingUrl: launchUrl,
      keySetUrl: `${url}/lti/jwks`,
      scopes: Object.values(SCOPES),
      custom: {},
      sendsNames: !this.settings.withholdsNames,
      sendsEmails: !this.settings.withholdsNames,
      ...values,
    };
    this.tools.push(tool);
    return tool;
  }

  addCourse(values: Partial<Course> = {}): Course {
    const course = {
      id: this.mode.idFrom(this.nextNumber()),
      title: "Building with language models",
      label: "CS 210",
      tool: this.tools.at(-1),
      isPublished: true,
      isConcluded: false,
      members: [],
      links: [],
      lineItems: [],
      ...values,
    };
    this.courses.push(course);
    return course;
  }

  addMember(course: Course, values: Partial<Member> = {}): Member {
    const id = this.mode.idFrom(this.nextNumber());
    const member: Member = { id, role: "student", status: "Active", ...values, course };
    course.members.push(member);
    return member;
  }

  addLink(course: Course, values: Partial<Link> = {}): Link {
    const id = this.mode.idFrom(this.nextNumber());
    const link = { id, title: course.tool.name, custom: {}, ...values, course };
    course.links.push(link);
    return link;
  }

  addLineItem(course: Course, values: Partial<LineItem> = {}): LineItem {
    const id = this.nextNumber();
    const item = {
      id,
      url: this.serviceUrl(course, `lineitems/${id}`),
      label: "Assignment",
      scoreMaximum: 100,
      isPublished: true,
      results: new Map(),
      ...values,
    };
    course.lineItems.push(item);
    return item;
  }

  deleteLineItem(item: LineItem) {
    for (const course of this.courses) {
      course.lineItems = course.lineItems.filter((other) => other !== item);
    }
  }

  serviceUrl(course: Course, path: string) {
    const hasType = this.mode.hasTypeInQuery && path.startsWith("lineitems");
    const query = hasType ? `?type_id=${course.tool.deploymentId}` : "";
    return `${this.url}/api/courses/${course.id}/${path}${query}`;
  }

  courseWithId(id: string): Course {
    const course = this.courses.find((course) => course.id === id);
    check(course, 404, "The course does not exist");
    return course;
  }
}

/** As far as the tool's privacy setting allows. */
export function detailsOf({ mode }: School, { name, email, sourcedId, course: { tool } }: Member) {
  const [given, ...family] = name?.split(" ") ?? [];
  return {
    ...(tool.sendsNames && name && { name, given_name: given, family_name: family.join(" ") }),
    ...(tool.sendsEmails && { email }),
    ...((tool.sendsNames || mode.alwaysSendsSourcedId) && {
      sourcedId: sourcedId ?? mode.missingSourcedId,
    }),
  };
}
