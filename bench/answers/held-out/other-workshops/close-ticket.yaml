id: close-ticket
kind: workshop
title: Design a tool that closes a support ticket
prompt: |
  Write the definition of a tool that closes one support ticket at a help desk.
  It needs the ticket's id (required) and a resolution, which is one of solved, duplicate or abandoned (required).
  The agent may also add a closing note (optional) and say whether the customer should be notified (optional, yes or no).
tools:
  - does: closes a support ticket
    verbs: [close, resolve, finish, complete]
    things: [ticket, support ticket, case, issue, support request]
    requests:
      - Close ticket 4821, the printer works again.
      - Mark this case as solved and let the customer know.
      - That one is a duplicate, so we are done with it.
    returns: [ticket id, new status, closing time, confirmation]
    parameters:
      - {
          role: ticket,
          words: [ticket, ticket id, case number, reference],
          type: string,
          required: true,
        }
      - { role: resolution, words: [resolution, outcome, reason], type: enum, required: true }
      - { role: note, words: [note, comment, summary, remark], type: string, required: false }
      - {
          role: notify,
          words: [notify, notification, email customer, inform],
          type: boolean,
          required: false,
        }
neighbours:
  - name: reopen_ticket
    does: reopens a ticket that was closed
    verbs: [reopen, restore, reactivate]
    requests: ["The problem is back, so open 4821 again."]
  - name: reply_to_ticket
    does: sends the customer a reply and leaves the ticket open
    verbs: [reply, answer, respond]
    requests: [Ask the customer for a screenshot., Tell them we are still working on it.]
  - name: assign_ticket
    does: hands a ticket to another agent or team
    verbs: [assign, transfer, escalate]
    requests: [Pass this one to the billing team.]
solution: |
  {
    "name": "close_ticket",
    "description": "Closes one support ticket and records how it was resolved. Returns the ticket id, its new status and the closing time. Use it when the agent says that a ticket is solved, is a duplicate or has been abandoned. Do not use it to answer a customer whose problem is still open; use reply_to_ticket for that.",
    "parameters": {
      "type": "object",
      "properties": {
        "ticket_id": { "type": "string", "description": "The id of the ticket to close, such as T-4821." },
        "resolution": { "type": "string", "enum": ["solved", "duplicate", "abandoned"], "description": "The outcome that explains why the ticket is being closed." },
        "note": { "type": "string", "description": "A closing note on what was done, kept in the ticket's history." },
        "notify_customer": { "type": "boolean", "default": true, "description": "Whether to tell the customer that the ticket was closed. Defaults to true." }
      },
      "required": ["ticket_id", "resolution"]
    }
  }
