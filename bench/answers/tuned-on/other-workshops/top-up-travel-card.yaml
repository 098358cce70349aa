id: top-up-travel-card
kind: workshop
title: Design a tool that tops up a travel card
prompt: |
  Write the definition of a tool that adds money to the user's public transport card.
  A top-up has a card number and an amount. The user may also choose how to pay (bank card, wallet or voucher) and ask for a receipt.
tools:
  - does: adds money to a travel card
    verbs: [top up, add, load, recharge, refill]
    things: [travel card, card, credit, money, top-up]
    requests:
      - Put twenty euros on my travel card.
      - My bus card is nearly empty, load ten more from my wallet.
      - Top up my metro card and send me a receipt.
    returns: [new balance, transaction id, amount charged, receipt]
    parameters:
      - { role: card, words: [card, card number, card id], type: string, required: true }
      - { role: amount, words: [amount, sum, value], type: number, required: true }
      - { role: payment, words: [payment method, pay with, source], type: enum, required: false }
      - { role: receipt, words: [receipt, confirmation], type: boolean, required: false }
neighbours:
  - name: get_card_balance
    does: shows the balance of a travel card
    verbs: [get, check, show]
    requests: ["How much is left on my card?"]
  - name: buy_season_ticket
    does: buys a weekly or monthly pass
    verbs: [buy, purchase, renew]
    requests: [I want a monthly pass for zones one and two.]
  - name: block_card
    does: blocks a lost or stolen card
    verbs: [block, freeze, disable]
    requests: [I lost my card on the tram.]
solution: |
  {
    "name": "top_up_travel_card",
    "description": "Adds money to a travel card and charges the user for it. Use it when the user wants to put more credit on their card. Do not use it to check the balance or buy a pass; use get_card_balance or buy_season_ticket instead. Returns the new balance and a transaction id.",
    "parameters": {
      "type": "object",
      "properties": {
        "card_number": { "type": "string", "description": "The number printed on the back of the travel card." },
        "amount": { "type": "number", "minimum": 1, "description": "How much money to add, in euros, such as 12.50." },
        "payment_method": { "type": "string", "enum": ["bank_card", "wallet", "voucher"], "description": "How the user pays. Leave out to use their usual method." },
        "send_receipt": { "type": "boolean", "default": false, "description": "Whether to email the user a receipt for the payment." }
      },
      "required": ["card_number", "amount"]
    }
  }
