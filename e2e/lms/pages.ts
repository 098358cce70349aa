/** What a person sees. Nobody signs in: `?as=` says who is looking. */
import { randomUUID } from "node:crypto";
import { receiveSelection } from "./deep-linking";
import { html, page } from "./html";
import { check, fieldsOf, redirect, type Call } from "./http";
import { authorize, beginLaunch, type Form, type Launch } from "./launch";
import { beginRegistration } from "./registration";
import type { Course, Link, Member, School } from "./school";

const nameOf = (member: Member) => member.name ?? member.id;
const pathOf = (member: Member) => `/courses/${member.course.id}?as=${member.id}`;

function sending({ url, fields }: Form, method = "post") {
  const inputs = Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  return page(
    "Opening the tool",
    html`<form method="${method}" action="${url}">${inputs}</form>
      <script>
        document.forms[0].submit();
      </script>`,
  );
}

export function addressOf(school: School, launch: Launch) {
  const id = randomUUID();
  school.launchPages.set(id, launch);
  return `${school.url}/${launch.inWindow ? "start" : "open"}/${id}`;
}

export function home(school: School) {
  const values = (named: object) =>
    html`<dl>
      ${Object.entries(named).map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>`;
  const people = (course: Course) =>
    course.members.map(
      (member) => html`<li><a href="${pathOf(member)}">${nameOf(member)}</a>, ${member.role}</li>`,
    );
  return page(
    `Stand-in LMS (${school.modeName})`,
    html` ${school.courses.map(
        (course) =>
          html`<h2>${course.title}</h2>
            <ul>
              ${people(course)}
            </ul>`,
      )}
      <h2>Register a tool</h2>
      <form action="/register">
        <label>Registration address <input name="address" type="url" size="60" required /></label>
        <button>Register</button>
      </form>
      <h2>Values for registering by hand</h2>
      ${values({ site: school.url, issuer: school.issuer, ...school.endpoints })}
      ${school.tools.map(({ clientId, deploymentId }) => values({ clientId, deploymentId }))}`,
  );
}

/** Dynamic Registration 3.3 and 3.7: the tool's page is framed, and says when it has finished. */
export function registration(school: School, call: Call) {
  const address = new URL(fieldsOf(call).address);
  for (const [name, value] of Object.entries(beginRegistration(school))) {
    address.searchParams.set(name, value);
  }
  return page(
    "Register a tool",
    html`<p role="status"></p>
      <script>
        addEventListener("message", ({ data }) => {
          if (data?.subject !== "org.imsglobal.lti.close") return;
          document.querySelector("iframe").remove();
          document.querySelector("p").textContent = "The tool has finished.";
        });
      </script>
      <iframe title="Tool" src="${address}"></iframe>
      <a href="/">Home</a>`,
  );
}

export function course(school: School, call: Call, id: string) {
  const course = school.courseWithId(id);
  const member = course.members.find(({ id }) => id === fieldsOf(call).as);
  if (!member) return redirect("/");
  const entry = (title: string, link?: Link) =>
    html`<li>
      <a href="${addressOf(school, { member, link })}">${title}</a>
      (<a
        href="${addressOf(school, { member, link, inWindow: true })}"
        target="_blank"
        aria-label="${title} in a new window"
        >new window</a
      >)
    </li>`;
  const hasDrafts = course.lineItems.some((item) => !item.isPublished);
  const forInstructor = html`<p>
      <a href="${addressOf(school, { member, deepLinking: true })}">Add content</a>
    </p>
    <p><a href="/courses/${id}/gradebook">Gradebook</a></p>
    ${hasDrafts ? html`<form method="post" action="/courses/${id}/publish?as=${member.id}"><button>Publish the assignments</button></form>` : ""}`;
  return page(
    course.title,
    html`<p>You are ${nameOf(member)}. <a href="/">Be someone else</a></p>
      <ul>
        ${entry(course.tool.name)} ${course.links.map((link) => entry(link.title, link))}
      </ul>
      ${member.role === "instructor" ? forInstructor : ""}`,
  );
}

export function publish(school: School, call: Call, id: string) {
  for (const item of school.courseWithId(id).lineItems) item.isPublished = true;
  return redirect(`/courses/${id}${call.url.search}`);
}

export function gradebook(school: School, _call: Call, id: string) {
  const { members, lineItems } = school.courseWithId(id);
  const headings = lineItems.map((item) => html`<th>${item.label} (${item.scoreMaximum})</th>`);
  const rows = members
    .filter(({ role }) => role === "student")
    .map((member) => {
      const cells = lineItems.map((item) => html`<td>${item.results.get(member.id)?.score}</td>`);
      return html`<tr>
        <th scope="row">${nameOf(member)}</th>
        ${cells}
      </tr>`;
    });
  return page(
    "Gradebook",
    html`<table>
      <tr>
        <th>Student</th>
        ${headings}
      </tr>
      ${rows}
    </table>`,
  );
}

function launchAt(school: School, id: string) {
  const launch = school.launchPages.get(id);
  check(launch, 404, "The page does not exist");
  return launch;
}

export function open(school: School, _call: Call, id: string) {
  const { member } = launchAt(school, id);
  return page(
    member.course.title,
    html`<a href="${pathOf(member)}">Back to the course</a>
      <iframe title="Tool" src="/start/${id}"></iframe>`,
  );
}

export function start(school: School, _call: Call, id: string) {
  return sending(beginLaunch(school, launchAt(school, id)), school.mode.loginMethod);
}

export function authorization(school: School, call: Call) {
  const fields = fieldsOf(call);
  // Canvas, app/controllers/lti/ims/authentication_controller.rb, authorize_redirect.
  if (call.url.origin !== school.url) {
    return redirect(`${school.url}/authorize?${new URLSearchParams(fields)}`);
  }
  return sending(authorize(school, fields));
}

export async function selection(school: School, call: Call, id: string) {
  const { links } = await receiveSelection(school, id, fieldsOf(call).JWT);
  return page(
    "Content added",
    html`<ul>
      ${links.map(({ title }) => html`<li>${title}</li>`)}
    </ul>`,
  );
}
