id: transfer-money
kind: workshop
title: Design a tool that transfers money
prompt: |
  Write the definition of a tool that moves money between two of the user's bank accounts.
  A transfer has a source account, a destination account and an amount. The user may also give a date for it and a memo.
tools:
  - does: transfers money between the user's accounts
    verbs: [transfer, move, send, shift]
    things: [money, funds, transfer, account]
    requests:
      - Move 200 from checking to savings.
      - Transfer 1,000 into my holiday account on Friday.
      - Top up my current account with 50 from savings.
    returns: [transfer id, confirmation number, status, new balances]
    parameters:
      - { role: source, words: [source, from, debit account], type: string, required: true }
      - {
          role: destination,
          words: [destination, to, target, credit account],
          type: string,
          required: true,
        }
      - { role: amount, words: [amount, sum, value], type: number, required: true }
      - { role: date, words: [date, scheduled, execute on], type: date, required: false }
      - { role: memo, words: [memo, note, reference], type: string, required: false }
neighbours:
  - name: get_balance
    does: shows the balance of an account
    verbs: [check, show, get]
    requests: ["How much is in my savings?"]
  - name: pay_bill
    does: pays a bill to a company
    verbs: [pay, settle]
    requests: ["Pay my electricity bill."]
  - name: list_transactions
    does: lists past transactions
    verbs: [list, review, search]
    requests: ["What did I spend last week?"]
solution: |
  {
    "name": "transfer_money",
    "description": "Transfers money from one of the user's accounts to another. Returns a transfer ID, its status and the new balances. Use it when the user asks to move funds between their own accounts. Do not use it to pay a company's bill; use pay_bill instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "from_account": { "type": "string", "description": "ID of the account that the money is taken from." },
        "to_account": { "type": "string", "description": "ID of the account that receives the money." },
        "amount": { "type": "number", "exclusiveMinimum": 0, "description": "Sum to move in the source account's currency, such as 200.50." },
        "date": { "type": "string", "format": "date", "description": "Day on which to make the transfer, as YYYY-MM-DD; today if left out." },
        "memo": { "type": "string", "description": "Short note shown on both statements." }
      },
      "required": ["from_account", "to_account", "amount"]
    }
  }
