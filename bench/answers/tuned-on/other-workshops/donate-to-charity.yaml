id: donate-to-charity
kind: workshop
title: Design a tool that donates to a charity
prompt: |
  Write the definition of a tool that gives money from the user's account to a charity.
  A donation has a charity and an amount. The user may also choose how often it is paid (once, monthly or yearly) and whether to stay anonymous.
tools:
  - does: donates money to a charity
    verbs: [donate, give, contribute, make, send]
    things: [donation, charity, gift, contribution, nonprofit]
    requests:
      - Give 25 dollars to the river trust.
      - I want to support the food bank with ten a month.
      - Donate 100 to the animal shelter and keep my name off it.
    returns: [donation id, receipt, amount charged, next payment date]
    parameters:
      - {
          role: charity,
          words: [charity, organisation, nonprofit, recipient],
          type: string,
          required: true,
        }
      - { role: amount, words: [amount, sum, value], type: number, required: true }
      - {
          role: frequency,
          words: [frequency, recurrence, interval, repeat],
          type: enum,
          required: false,
        }
      - { role: anonymous, words: [anonymous, hide name, private], type: boolean, required: false }
neighbours:
  - name: search_charities
    does: finds charities by cause
    verbs: [search, find, recommend]
    requests: ["Which charities work on clean water?"]
  - name: cancel_recurring_donation
    does: stops a repeating donation
    verbs: [cancel, stop, end]
    requests: [Stop my monthly gift to the shelter.]
  - name: get_tax_statement
    does: produces a yearly statement of past donations
    verbs: [get, download, summarise]
    requests: ["How much did I give last year?", I need my giving statement for my tax return.]
solution: |
  {
    "name": "donate_to_charity",
    "description": "Donates money from the user's account to a charity, once or on a schedule. Use it when the user has chosen a charity and asks to give it a stated amount. Do not use it to find charities or to stop a repeating gift; use search_charities or cancel_recurring_donation instead. Returns the donation id, the amount charged and a link to the receipt.",
    "parameters": {
      "type": "object",
      "properties": {
        "charity": { "type": "string", "description": "Registered name of the charity that receives the money." },
        "amount": { "type": "number", "exclusiveMinimum": 0, "description": "How much to give in each payment, in US dollars, e.g. 25.50." },
        "frequency": { "type": "string", "enum": ["once", "monthly", "yearly"], "default": "once", "description": "How often the donation is paid. Defaults to once." },
        "anonymous": { "type": "boolean", "default": false, "description": "True to keep the donor's name from the charity." }
      },
      "required": ["charity", "amount"]
    }
  }
