id: return-item
kind: workshop
title: Design a tool that starts a return
prompt: |
  Write the definition of a tool that starts the return of an item that the customer bought.
  A return needs the order and the item. The customer may also give a reason (damaged, wrong item, poor fit or changed mind) and a quantity.
tools:
  - does: starts the return of a bought item
    verbs: [return, start, open, request, send back]
    things: [return, item, product, purchase]
    requests:
      - I want to send these shoes back.
      - The kettle arrived broken and I would like to return it.
      - Take back two of the shirts from my last order.
    returns: [return number, shipping label, deadline, refund amount]
    parameters:
      - { role: order, words: [order, order number, purchase], type: string, required: true }
      - { role: item, words: [item, product, sku], type: string, required: true }
      - { role: reason, words: [reason, cause, why], type: enum, required: false }
      - { role: quantity, words: [quantity, count, units], type: integer, required: false }
neighbours:
  - name: cancel_order
    does: cancels an order that has not shipped
    verbs: [cancel, stop, call off]
    requests: [Stop my order before it ships.]
  - name: get_refund_status
    does: reports the progress of a refund
    verbs: [check, track, look up]
    requests: ["Where is my refund?", "Has the money been paid back yet?"]
solution: |
  {
    "name": "start_return",
    "description": "Starts the return of an item that the customer bought. Use it when the customer wants to send back something that has been delivered. Do not use it to stop an order that has not shipped; use cancel_order instead. Returns the return number, a shipping label and the deadline for posting.",
    "parameters": {
      "type": "object",
      "properties": {
        "order_id": { "type": "string", "description": "Number of the order as shown on the receipt, such as A-10442." },
        "item_id": { "type": "string", "description": "SKU of the product that is being sent back." },
        "reason": { "type": "string", "enum": ["damaged", "wrong_item", "poor_fit", "changed_mind"], "description": "Why the customer is sending the item back." },
        "quantity": { "type": "integer", "minimum": 1, "default": 1, "description": "How many units go back. Defaults to 1." }
      },
      "required": ["order_id", "item_id"]
    }
  }
