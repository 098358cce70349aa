id: submit-expense
kind: workshop
title: Design a tool that submits an expense
prompt: |
  Write the definition of a tool that submits one work expense for reimbursement.
  An expense has an amount, the date it was paid and a category (travel, meals, lodging or supplies). The user may also give a currency and a note.
tools:
  - does: submits a work expense for reimbursement
    verbs: [submit, file, claim, log, create]
    things: [expense, claim, reimbursement, receipt, cost]
    requests:
      - Claim 42 euros for yesterday's taxi.
      - I paid for a client lunch and want the money back.
      - Expense my hotel from Monday.
    returns: [claim id, expense number, approval status, approver]
    parameters:
      - { role: amount, words: [amount, total, cost], type: number, required: true }
      - { role: date, words: [date, paid on, purchase date], type: date, required: true }
      - { role: category, words: [category, type, kind], type: enum, required: true }
      - { role: currency, words: [currency], type: string, required: false }
      - { role: note, words: [note, comment, purpose, memo], type: string, required: false }
neighbours:
  - name: list_expenses
    does: lists past claims and their status
    verbs: [list, show, check]
    requests: ["Has my taxi claim been paid yet?", Show my expenses for March.]
  - name: approve_expense
    does: approves or rejects a colleague's claim
    verbs: [approve, reject, sign off]
    requests: [Approve the intern's train ticket.]
solution: |
  {
    "name": "submit_expense",
    "description": "Submits one work expense for reimbursement. Returns the claim id and its approval status. Use it when the user has paid for something for work and wants the money back. Do not use it to check on past claims; use list_expenses instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "amount": { "type": "number", "description": "Total paid including tax, such as 42.50." },
        "date": { "type": "string", "format": "date", "description": "Day the expense was paid, as YYYY-MM-DD." },
        "category": { "type": "string", "enum": ["travel", "meals", "lodging", "supplies"], "description": "The kind of spending being claimed." },
        "currency": { "type": "string", "description": "ISO 4217 code of the currency paid in, such as EUR." },
        "note": { "type": "string", "description": "A short explanation of the purpose for the approver." }
      },
      "required": ["amount", "date", "category"]
    }
  }
