id: renew-loan
kind: workshop
title: Design a tool that renews a library loan
prompt: |
  Write the definition of a tool that renews one of a member's library loans, so that the item is due back later.
  A renewal needs the loan and the member's library card number; both are required.
  The member may also say how many extra days they want, and how the confirmation should be sent (email, sms or none); both are optional.
tools:
  - does: renews a library loan so that the item is due later
    verbs: [renew, extend, prolong]
    things: [loan, book, item, due date, renewal, checkout]
    requests:
      - Can I keep this book for another two weeks?
      - Renew the atlas I borrowed last month.
      - My novel is due tomorrow and I need more time to finish it.
    returns: [new due date, renewals left, confirmation number, title, reason for refusal]
    parameters:
      - { role: loan, words: [loan, item, barcode, book, checkout], type: string, required: true }
      - {
          role: card,
          words: [card, card number, member, patron, borrower],
          type: string,
          required: true,
        }
      - {
          role: extension,
          words: [extra days, days, extension, length, period],
          type: duration,
          required: false,
        }
      - {
          role: confirmation,
          words: [confirmation, notify, channel, receipt],
          type: enum,
          required: false,
        }
neighbours:
  - name: list_loans
    does: lists what a member has borrowed and when each item is due
    verbs: [list, show, check]
    requests: ["Which books do I have out?", "When is my cookbook due?"]
  - name: place_hold
    does: reserves an item that the member has not borrowed yet
    verbs: [reserve, hold, request]
    requests: [Put me on the waiting list for that thriller.]
  - name: pay_fine
    does: pays a member's overdue fines
    verbs: [pay, settle]
    requests: [I want to pay my late fees.]
solution: |
  {
    "name": "renew_loan",
    "description": "Renews one library loan so that the item is due back later. Use it when a member wants more time with a book or other item that they have already borrowed. Do not use it to reserve an item (use place_hold) or just to check a due date (use list_loans). Returns the new due date and the number of renewals left, or the reason for a refusal.",
    "parameters": {
      "type": "object",
      "properties": {
        "loan_id": { "type": "string", "description": "Identifier of the loan to renew, as given by list_loans, e.g. LN-20481." },
        "card_number": { "type": "string", "description": "The number printed on the member's library card." },
        "extra_days": { "type": "integer", "minimum": 1, "description": "How many days to add to the loan. Leave out for the library's standard period." },
        "confirmation": { "type": "string", "enum": ["email", "sms", "none"], "default": "email", "description": "How the confirmation is sent to the member. Defaults to email." }
      },
      "required": ["loan_id", "card_number"]
    }
  }
