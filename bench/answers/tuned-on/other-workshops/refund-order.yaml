id: refund-order
kind: workshop
title: Design a tool that refunds an order
prompt: |
  Write the definition of a tool that refunds an order in an online shop, sending the money back to the way the customer paid.
  A refund must have the order and a reason, which is one of: damaged, wrong item, never arrived, changed mind.
  It may also have an amount (without one, the whole order is refunded) and a note for the customer. Those two are optional.
tools:
  - does: refunds a shop order to the customer's original payment method
    verbs: [refund, reimburse, repay, pay back, give back, issue]
    things: [order, refund, purchase, money, payment]
    requests:
      - The vase arrived broken and I want my money back.
      - Please refund order 48213, it never came.
      - Give the customer ten euros back for the wrong socks.
    returns: [refund id, amount refunded, refund status, date the money arrives]
    parameters:
      - { role: order, words: [order, order number, purchase], type: string, required: true }
      - { role: reason, words: [reason, cause, why], type: enum, required: true }
      - { role: amount, words: [amount, sum, value, how much], type: number, required: false }
      - { role: note, words: [note, message, comment], type: string, required: false }
neighbours:
  - name: exchange_item
    does: swaps an item for another size, colour or a replacement
    verbs: [exchange, swap, replace]
    requests: ["Can I swap these shoes for a size larger?", Send me a new one instead.]
  - name: cancel_order
    does: cancels an order that has not been shipped yet
    verbs: [cancel, stop, call off]
    requests: [Stop my order before it ships.]
  - name: get_order
    does: shows an order's items, total and delivery status
    verbs: [get, show, look up, check]
    requests: ["What did I order last week?", "Has my order been shipped?"]
solution: |
  {
    "name": "refund_order",
    "description": "Refunds all or part of a shop order to the customer's original payment method. Returns the refund ID, the amount refunded and the date the money should arrive. Use it when a customer wants their money back for an order. Do not use it to swap an item (use exchange_item) or to stop an order that has not shipped (use cancel_order).",
    "parameters": {
      "type": "object",
      "properties": {
        "order_id": { "type": "string", "description": "The order number printed on the receipt, such as 48213." },
        "reason": { "type": "string", "enum": ["damaged", "wrong_item", "never_arrived", "changed_mind"], "description": "Why the customer is getting their money back." },
        "amount": { "type": "number", "exclusiveMinimum": 0, "description": "How much to refund, in the order's currency, such as 12.50. Leave out to refund the whole order." },
        "note": { "type": "string", "description": "A short message shown to the customer in the refund email." }
      },
      "required": ["order_id", "reason"]
    }
  }
