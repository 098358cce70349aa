id: request-leave
kind: workshop
title: Design a tool that asks for days off work
prompt: |
  Write the definition of a tool that sends the user's manager a request for days off work.
  A request has a first day, a last day and a kind of leave (holiday, sick or unpaid). The user may also add a note.
tools:
  - does: submits a request for days off work
    verbs: [request, submit, ask for, apply for, book, file]
    things: [leave, time off, days off, holiday, vacation, absence]
    requests:
      - I'd like next Monday to Wednesday off.
      - Put in for a week of holiday from the third of August.
      - Ask my manager for two unpaid days in May.
    returns: [request id, approval status, days counted, approver]
    parameters:
      - { role: first day, words: [start, first day, from], type: date, required: true }
      - { role: last day, words: [end, last day, until], type: date, required: true }
      - { role: kind, words: [kind, type, category], type: enum, required: true }
      - { role: note, words: [note, comment, reason, message], type: string, required: false }
neighbours:
  - name: get_leave_balance
    does: shows how many days of leave the user has left
    verbs: [get, check, show]
    requests: ["How many holiday days do I have left?"]
  - name: cancel_leave
    does: withdraws a leave request
    verbs: [cancel, withdraw, retract]
    requests: [I won't be taking Friday off after all.]
solution: |
  {
    "name": "request_leave",
    "description": "Submits a request for days off work to the user's manager. Returns the request id, its approval status and the number of days counted. Use it when the user wants to take time off on particular dates. Do not use it to see how many days are left (use get_leave_balance) or to withdraw a request (use cancel_leave).",
    "parameters": {
      "type": "object",
      "properties": {
        "start_date": { "type": "string", "format": "date", "description": "First day away from work, as YYYY-MM-DD." },
        "end_date": { "type": "string", "format": "date", "description": "Last day away from work, inclusive, as YYYY-MM-DD." },
        "leave_type": { "type": "string", "enum": ["holiday", "sick", "unpaid"], "description": "Which kind of leave the days count as." },
        "note": { "type": "string", "description": "A short message that the manager sees with the request." }
      },
      "required": ["start_date", "end_date", "leave_type"]
    }
  }
